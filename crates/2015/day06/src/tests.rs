use advent_kernels::simd::on_every_level;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

const SMALL: &str = "turn off 0,0 through 9,9\nturn on 30,1 through 33,2\ntoggle 34,2 through 33,3";

#[test]
fn lights_never_dim_below_zero() {
    let instructions = parse(SMALL).unwrap();
    assert_eq!((part1(&instructions), part2(&instructions)), (10, 16));
}

#[test]
fn the_last_frame_shows_the_answer() {
    assert_eq!(last_frame(&DAY, SMALL, Part::One).cells(Colour::Green), 10);
    assert_eq!(last_frame(&DAY, SMALL, Part::Two).count, "16");
}

#[test]
fn the_brightest_lights_still_add_up() {
    let input = "toggle 0,0 through 999,999\n".repeat(MOST_INSTRUCTIONS);
    assert_eq!(part2(&parse(&input).unwrap()), 60_000_000_000);
    assert!(refusal(parse(&(input + SMALL))).ends_with("the limit is 30000"));
    assert!(refusal(parse("toggle 0,0 through 1000,5")).starts_with("line 1, column 20"));
}

#[test]
fn agrees_with_keeping_every_light() {
    for_samples(&DAY, 1, |input| {
        let instructions = parse(input).unwrap();
        let plain = (part1_plain(&instructions), part2_plain(&instructions));
        on_every_level(|| assert_eq!((part1(&instructions), part2(&instructions)), plain));
    });
}
