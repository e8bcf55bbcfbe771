use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

#[test]
fn a_fence_of_four_makes_an_area_finite() {
    assert_eq!(part1(&parse("0, 0\n-4, 0\n4, 0\n0, -4\n0, 4").unwrap()), Ok(9));
    assert_eq!(refusal(part1(&parse("0, 0\n5, 9").unwrap())), "every area is infinite");
    assert!(refusal(parse("0, 20001")).starts_with("line 1, column 4"));
}

#[test]
fn the_safe_region_reaches_far_outside_the_box() {
    assert_eq!(part2(&parse("3, 3").unwrap()), 2 * 9999 * 10_000 + 1);
}

#[test]
fn agrees_with_asking_every_square() {
    for_seeds(150, |rng| {
        let count = rng.usize(3..14);
        let input = (0..count).map(|_| format!("{}, {}", rng.u8(..10), rng.u8(..10))).join("\n");
        let sites = parse(&input).unwrap();
        assert_eq!(part1(&sites), part1_plain(&sites));
        LIMIT.with(45, || assert_eq!(Ok(part2(&sites)), part2_plain(&sites)));
    });
}

#[test]
fn the_picture_ends_with_the_answer() {
    let fence = "0, 0\n-4, 0\n4, 0\n0, -4\n0, 4";
    let last = last_frame(&DAY, fence, Part::One);
    // The coordinate itself is white.
    assert_eq!((last.count.as_str(), last.cells(Colour::Gold)), ("9", 8));
    let last = LIMIT.with(20, || last_frame(&DAY, fence, Part::Two));
    assert_eq!((last.count.as_str(), last.cells(Colour::Green)), ("5", 4));
}
