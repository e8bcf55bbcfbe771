use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn solve(input: &str) -> Result<i64> {
    part1(&parse(input)?)
}

#[test]
fn samples_need_a_sum_whose_bits_alternate() {
    for_samples(&DAY, 4, |input| {
        let numbers = integers::<i64>(input).unwrap();
        assert_eq!(solve(input), Ok(0b1010_1010_1010 - numbers[0] * numbers[1]));
    });
}

#[test]
fn a_long_run_of_good_ticks_is_not_enough() {
    // With 1 it halts after 5,000 ticks. With 2 it never counts them.
    let program = "dec a\ncpy 5000 b\nout 0\nout 1\njnz a -2\ndec b\njnz b -4";
    assert_eq!(solve(program), Ok(2));
}

#[test]
fn zero_is_no_start() {
    assert_eq!(
        refusal(solve("out a\nout 1\njnz 1 -2")),
        "no start up to 100000 makes a clock signal"
    );
}

#[test]
fn an_overflow_names_its_start() {
    let fault = refusal(solve("cpy 9223372036854775807 b\ninc b"));
    assert!(fault.starts_with("with 1 in `a`") && fault.ends_with("outgrows 64 bits"));
}

#[test]
fn a_lower_start_may_loop_in_silence() {
    assert_eq!(solve("dec a\nout 0\nout 1\njnz a -2\njnz 1 0"), Ok(2));
}

#[test]
fn a_cycle_with_an_odd_number_of_ticks_is_no_clock() {
    assert_eq!(solve("dec a\nout 0\nout 1\njnz a -2\nout 0\njnz 1 -4"), Ok(2));
}
