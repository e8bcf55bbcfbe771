use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn jio_asks_for_one_and_not_for_odd() {
    let program = parse("inc b\ntpl b\njio b, +9\njio a, +2\ntpl b\nhlf b\njmp -7\ninc b").unwrap();
    assert_eq!((part1(&program), part2(&program)), (Ok(4), Ok(1)));
}

#[test]
fn refuses_endless_loops_and_overflow() {
    let fault = |input| refusal(parse(input).and_then(|program| part2(&program)));
    assert_eq!(fault("jmp +0"), "this needs more than the limit of 10000000 instructions");
    assert_eq!(fault("tpl a\njmp -1"), "line 1, column 1: the register outgrows 128 bits");
    assert!(fault("inc c").starts_with("line 1, column 5: expected `a` or `b`"));
}

#[test]
fn either_register_may_be_read() {
    let program = parse("inc a\ninc a\ntpl a\ninc b").unwrap();
    assert_eq!((part1(&program), REGISTER.with("a", || part1(&program))), (Ok(1), Ok(6)));
}
