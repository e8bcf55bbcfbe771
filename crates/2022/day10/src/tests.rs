use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn an_addition_shows_only_after_its_second_cycle() {
    let strength = |wait| {
        let program = format!("{}addx 1{}", "noop\n".repeat(wait), "\nnoop".repeat(220));
        part1(&parse(&program).unwrap())
    };
    assert_eq!([17, 18].map(strength), [Ok(1440), Ok(1420)]);
}

#[test]
fn refuses_a_short_program_and_a_picture_without_letters() {
    assert_eq!(
        refusal(part1(&parse("addx -3").unwrap())),
        "the program ends after 2 of 220 cycles"
    );
    assert!(refusal(part2(&parse(&"noop\n".repeat(240)).unwrap())).contains("###"));
}

#[test]
fn samples_draw_eight_letters() {
    for_samples(&DAY, 16, |input| assert_eq!(part2(&parse(input).unwrap()).unwrap().len(), 8));
}
