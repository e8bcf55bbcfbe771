use advent_machines::intcode::assembler::assemble;
use advent_puzzle::testing::{for_samples, refusal};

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

#[test]
fn all_orders_at_once_agree_with_one_at_a_time() {
    for_samples(&DAY, 5, |input| {
        let program = parse(input).unwrap();
        let row = fast::strongest(&program, 0..5, fast::Wiring::Row);
        let ring = fast::strongest(&program, 5..10, fast::Wiring::Loop);
        assert_eq!((row, ring), (Some(part1_plain(&program).unwrap()), part2_plain(&program).ok()));
    });
}

#[test]
fn the_path_may_depend_on_the_signal() {
    let program =
        program("in $p; in $x; jlt $x 3 low; mul $x 2 $x; low: add $x $p $x; out $x; halt");
    assert_eq!(fast::strongest(&program, 0..5, fast::Wiring::Row), None);
    assert_eq!(part1(&program), Ok((((4 * 2 + 3) * 2 + 2) * 2 + 1) * 2));
}
