use advent_puzzle::testing::{for_samples, refusal};

use super::*;
use crate::factor_search::LOOPS;

fn searches(text: &str) -> usize {
    parse(text).unwrap().searches.iter().flatten().count()
}

#[test]
fn the_shortcut_leaves_what_the_loops_would() {
    let outcome = |program: &Program| {
        let (machine, multiplications) = program.run(0).unwrap();
        (['x', 'y', 'n', 'p', 't'].map(|letter| machine[Register::named(letter)]), multiplications)
    };
    for number in 3..28 {
        for first in -2..number {
            let mut program =
                parse(&format!("set n {number}\nset x {first}\nset p 7\n{LOOPS}")).unwrap();
            let quick = outcome(&program);
            assert_eq!(program.searches.drain(..).flatten().count(), 1);
            assert_eq!(quick, outcome(&program));
        }
    }
}

#[test]
fn loops_are_known_in_any_registers_but_only_if_exact() {
    for_samples(&DAY, 8, |input| assert_eq!(searches(input), 1));
    assert_eq!(searches(&format!("{LOOPS}\n{}", LOOPS.replace('y', "a"))), 2);
    for (old, new) in
        [("set p", "set x"), ("sub y -1", "sub y -2"), ("mul", "sub"), ("t y\nsub", "t x\nsub")]
    {
        assert_eq!(searches(&LOOPS.replace(old, new)), 0, "{new}");
    }
}

#[test]
fn multiplications_may_outgrow_thirty_two_bits() {
    let program =
        parse(&format!("set n 1000003\nset x 2\nset p 5\n{LOOPS}\nset h p\nmul h a")).unwrap();
    assert_eq!((part1(&program), part2(&program)), (Ok(1_000_001 * 1_000_001 + 1), Ok(5)));
}

#[test]
fn loops_that_never_end_are_not_skipped() {
    let program = parse(&format!("set n 5\nset x 5\n{LOOPS}")).unwrap();
    assert!(
        refusal(part1(&program)).starts_with("this needs more than the limit of 50000000 steps")
    );
}

#[test]
fn the_coprocessor_makes_no_sound() {
    assert_eq!(refusal(parse("snd a")), "line 1, column 1: `snd` is not one of set, sub, mul, jnz");
}
