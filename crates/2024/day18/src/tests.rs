use advent_puzzle::Part;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn the_cells_beside_the_start_need_never_be_blocked() {
    let input = "2,0\n2,0\n1,1\n0,2\n2,1";
    SIZE.with(3, || {
        let memory = parse(input).unwrap();
        assert_eq!(BYTES.with(3, || part1(&memory)), Ok(4));
        assert_eq!(part2(&memory).unwrap(), "0,2");
        assert_eq!(last_frame(&DAY, input, Part::Two).step, 4);
        assert_eq!(BYTES.with(3, || last_frame(&DAY, input, Part::One).count), "5");
    });
}

#[test]
fn says_why_there_is_no_answer() {
    let memory = parse("5,5").unwrap();
    assert!(refusal(part1(&memory)).contains("only 1 are listed"));
    assert!(refusal(part2(&memory)).contains("never cut off"));
    assert!(refusal(parse("5,71")).starts_with("line 1, column 3"));
}

#[test]
fn agrees_with_a_search_after_each_byte() {
    for_seeds(300, |rng| {
        let input = (0..12).map(|_| format!("{},{}", rng.u8(..5), rng.u8(..5))).join("\n");
        let memory = SIZE.with(5, || parse(&input)).unwrap();
        let cut = (0..12).find(|fallen| memory.route_after(fallen + 1).is_err());
        assert_eq!(memory.most_fallen().ok(), cut);
    });
}
