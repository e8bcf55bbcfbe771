use advent_grid::draw_letters;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

fn painted(input: &str) -> Result<usize> {
    part1(&parse(input)?)
}

#[test]
fn the_last_panel_is_not_painted() {
    assert_eq!(painted("3,0,104,0,104,1,3,0,104,1,104,0,3,0,99"), Ok(2));
}

#[test]
fn a_panel_counts_once() {
    assert_eq!(painted(&("104,1,104,1,".repeat(9) + "99")), Ok(4));
}

#[test]
fn bad_orders_are_refused() {
    assert_eq!(refusal(painted("104,2,99")), "the program prints 2, which is not 0 or 1");
    assert_eq!(
        refusal(painted("3,19,104,1,104,1,1105,1,0")),
        "this needs more than the limit of 1000000 moves"
    );
    assert!(refusal(part2(&parse("99").unwrap())).ends_with("the picture is 1:\n#"));
}

#[test]
fn the_last_frame_shows_the_answer() {
    for_samples(&DAY, 2, |input| {
        assert_eq!(last_frame(&DAY, input, Part::One).count, painted(input).unwrap().to_string());
        let word = part2(&parse(input).unwrap()).unwrap();
        let dots = last_frame(&DAY, input, Part::Two).cells(Colour::Green);
        assert_eq!((word.len(), dots), (8, draw_letters(&word).unwrap().len()));
    });
}

#[test]
fn the_array_agrees_with_the_map() {
    for_samples(&DAY, 3, |input| {
        let program = parse(input).unwrap();
        assert_eq!(fast::painted(&program), Some(part1_plain(&program).unwrap()));
    });
}

#[test]
fn a_robot_may_walk_off_the_array() {
    // Two turns each way make a wave, which runs along a row or a column.
    for lead_in in 0..4 {
        let wave = "104,1,104,1,104,1,104,0,104,1,104,0,104,1,104,1,".repeat(300);
        let program = parse(&("104,1,104,1,".repeat(lead_in) + &wave + "99")).unwrap();
        assert_eq!(fast::painted(&program), None);
        assert!(part1(&program).unwrap() >= 1200);
    }
}
