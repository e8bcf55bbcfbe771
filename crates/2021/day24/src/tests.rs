use std::collections::HashSet;

use advent_puzzle::testing::{for_samples, refusal};

use super::*;

/// Pushes and pops in turn, with each second digit `difference` above the one before.
fn alternating(difference: i64) -> Vec<String> {
    let pair = [block(1, 12, 4), block(BASE, difference - 4, 7)];
    pair.as_flattened().iter().cycle().take(DIGITS * BLOCK).map(ToString::to_string).collect()
}

fn refusal_of(lines: &[String]) -> String {
    refusal(parse(&lines.join("\n")).and_then(|monad| part1(&monad)))
}

fn refusal_with(line: usize, instruction: &str) -> String {
    let mut program = alternating(3);
    program[line - 1] = instruction.into();
    refusal_of(&program)
}

/// Tries digits in the given order, giving up only when `z` is too large to be divided away.
fn first_accepted(
    blocks: &[[i64; 3]],
    z: i64,
    order: [i64; 9],
    failed: &mut HashSet<(usize, i64)>,
) -> Option<i64> {
    let Some((&[divisor, shift, offset], rest)) = blocks.split_first() else {
        return (z == 0).then_some(0);
    };
    if z >= blocks.iter().map(|block| block[0]).product() || !failed.insert((rest.len(), z)) {
        return None;
    }
    order.into_iter().find_map(|digit| {
        let kept = z / divisor;
        let z = if z % 26 + shift == digit { kept } else { kept * 26 + digit + offset };
        Some(digit * 10_i64.pow(rest.len() as u32) + first_accepted(rest, z, order, failed)?)
    })
}

#[test]
fn makes_each_pair_as_high_or_low_as_it_goes() {
    let monad = parse(&alternating(3).join("\n")).unwrap();
    assert_eq!((part1(&monad), part2(&monad)), (Ok(69_696_969_696_969), Ok(14_141_414_141_414)));
    let monad = parse(&alternating(-8).join("\n")).unwrap();
    assert_eq!((part1(&monad), part2(&monad)), (Ok(91_919_191_919_191), Ok(91_919_191_919_191)));
}

#[test]
fn says_when_no_number_is_accepted() {
    assert_eq!(
        refusal(part1(&parse(&alternating(9).join("\n")).unwrap())),
        "no number is accepted: digits 1 and 2 would have to differ by 9"
    );
    let pushes = vec![alternating(3)[..BLOCK].join("\n"); DIGITS];
    assert!(refusal_of(&pushes).ends_with("pushes more than it pops"));
}

#[test]
fn checks_the_shape_of_every_line() {
    for line in 1..=DIGITS * BLOCK {
        let expected = format!("line {line}, column 1: the program lacks the known shape");
        assert!(refusal_with(line, "add w 1").starts_with(&expected));
    }
    assert!(refusal_of(&alternating(3)[..2 * BLOCK]).contains("36 instructions"));
}

#[test]
fn checks_the_constants() {
    assert!(refusal_with(5, "div z 0").ends_with("divided by 1 or 26"));
    assert!(refusal_with(5, "div z 26").ends_with("pops more than was pushed"));
    assert!(refusal_with(6, "add x 9").ends_with("at least 10"));
    assert!(refusal_with(16, "add y 17").ends_with("could carry"));
    assert!(refusal_with(34, "add y -1").ends_with("could push zero"));
}

#[test]
fn names_a_bad_operand() {
    assert_eq!(
        refusal_with(2, "mul x q"),
        "line 2, column 7: expected a register or a number, found `q`"
    );
}

#[test]
fn the_real_instructions_accept_only_the_right_difference() {
    let monad = parse(&alternating(3).join("\n")).unwrap();
    let digits = |pair: [i64; 2]| pair.repeat(DIGITS / 2);
    assert!(alu::accepts(&monad.0, &digits([6, 9])));
    assert!(!alu::accepts(&monad.0, &digits([7, 9])));
}

#[test]
fn samples_have_both_answers() {
    for_samples(&DAY, 64, |input| {
        let monad = parse(input).unwrap();
        assert!(part1(&monad).unwrap() >= part2(&monad).unwrap());
    });
}

#[test]
fn agrees_with_a_search_over_digits() {
    for_samples(&DAY, 3, |input| {
        let lines: Vec<_> = input.lines().collect();
        let constants = |code: &[&str]| [4, 5, 15].map(|at| code[at][6..].parse().unwrap());
        let blocks: Vec<_> = lines.chunks(BLOCK).map(constants).collect();
        let search = |order| first_accepted(&blocks, 0, order, &mut HashSet::new());
        let monad = parse(input).unwrap();
        assert_eq!(part1(&monad).ok(), search([9, 8, 7, 6, 5, 4, 3, 2, 1]));
        assert_eq!(part2(&monad).ok(), search([1, 2, 3, 4, 5, 6, 7, 8, 9]));
    });
}
