use advent_puzzle::testing::refusal;

use super::*;

/// Samples that number the operations backwards.
fn samples() -> String {
    let rng = &mut advent_puzzle::Rng::with_seed(0);
    let sample = |index: usize| {
        let (opcode, before) = (index % 16, [(); 4].map(|()| rng.u64(..4)));
        let operands @ [a, b, c] = [(); 3].map(|()| rng.u64(..4));
        let after = Coded { opcode, operands }.run_as(Operation::ALL[15 - opcode], before).unwrap();
        format!("Before: {before:?}\n{opcode} {a} {b} {c}\nAfter:  {after:?}\n\n")
    };
    (0..800).map(sample).collect()
}

#[test]
fn an_operand_past_the_registers_can_only_be_a_value() {
    let manual = parse("Before: [1, 0, 0, 0]\n4 0 9 1\nAfter:  [1, 9, 0, 0]").unwrap();
    assert_eq!((manual.fitting()[0].count_ones(), part1(&manual)), (2, 0));
    assert_eq!(part1(&parse("Before: [0, 0, 0, 0]\n4 0 0 0\nAfter:  [0, 0, 0, 0]").unwrap()), 1);
}

#[test]
fn runs_the_program_under_the_numbering() {
    let run = |program| part2(&parse(&(samples() + program)).unwrap());
    assert_eq!(run("6 70 0 1\n12 1 3 0"), Ok(210));
    assert!(refusal(run("6 70 0 1\n15 1 4 0")).starts_with("line 3202, column 1: `addr` reads"));
    assert_eq!(refusal(run("")), "no test program follows the samples");
}

#[test]
fn refuses_samples_that_say_too_little_or_too_much() {
    let run = |after| parse(&format!("Before: [0, 0, 0, 0]\n0 0 0 0\nAfter:  {after}\n\n0 0 0 0"));
    assert!(refusal(part2(&run("[0, 0, 0, 0]").unwrap())).contains("do not settle"));
    assert!(refusal(part2(&run("[0, 5, 0, 0]").unwrap())).ends_with("left for opcode 0"));
    assert!(refusal(run("[0, 5, 0]")).starts_with("line 3, column 17"));
}
