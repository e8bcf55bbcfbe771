use advent_machines::intcode::assembler::assemble;
use advent_puzzle::testing::refusal;

use super::*;

fn program(source: &str) -> Machine {
    parse(&assemble(source).unwrap()).unwrap()
}

#[test]
fn the_signal_goes_round_only_with_feedback() {
    let append = "in $x; mul $x 100 $x; add $x $phase $x; out $x";
    let program = program(&format!("in $phase; {append}; in $x; inc $x; out $x; halt"));
    assert_eq!((part1(&program), part2(&program)), (Ok(403_020_100), Ok(908_070_610)));
}

#[test]
fn the_strongest_signal_may_be_negative() {
    assert_eq!(part1(&program("in $x; add $x -9 $x; out $x; halt")), Ok(-5));
}

#[test]
fn silence_is_refused() {
    assert_eq!(refusal(part1(&program("halt"))), "the last amplifier sends no signal");
    assert!(refusal(part2(&program("again: in $x; jmp again"))).ends_with("never comes"));
}
