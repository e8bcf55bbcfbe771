use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn register_0_may_steer_the_program() {
    let program = parse("#ip 3\naddr 3 0 3\naddi 0 40 0\naddi 0 2 0").unwrap();
    assert_eq!((part1(&program), part2(&program)), (Ok(42), Ok(3)));
}

#[test]
fn sums_divisors_under_any_naming() {
    for_seeds(20, |rng| {
        let program = parse(&sample::assemble(rng, 36, (1 << 24) - 36)).unwrap();
        assert_eq!((part1(&program), part2(&program)), (Ok(91), Ok((1 << 25) - 1)));
    });
}

#[test]
fn a_loop_that_only_looks_alike_is_run_as_written() {
    let source = sample::assemble(&mut advent_puzzle::Rng::with_seed(0), 36, 0);
    assert_eq!(part1(&parse(&source.replacen("seti 1 0", "seti 5 0", 1)).unwrap()), Ok(91 - 10));
}

#[test]
fn refuses_a_seventh_register() {
    assert!(refusal(parse("#ip 6\nseti 0 0 0")).starts_with("line 1, column 5"));
}
