use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn solve(input: &str) -> (Result<i64>, Result<i64>) {
    let program = parse(input).unwrap();
    assert_eq!(part2(&program), part2_plain(&program));
    (part1(&program), part2(&program))
}

/// Where the program stops or first repeats, and its accumulator there.
fn run_plainly(code: &[(&str, i64)]) -> (usize, i64) {
    let (mut seen, mut at, mut accumulator) = (vec![false; code.len()], 0, 0);
    while seen.get(at as usize) == Some(&false) {
        seen[at as usize] = true;
        match code[at as usize] {
            ("jmp", offset) => at += offset - 1,
            ("acc", gain) => accumulator += gain,
            _ => {}
        }
        at += 1;
    }
    (at as usize, accumulator)
}

fn try_every_swap(input: &str) -> (Option<i64>, Vec<i64>) {
    let code = input.lines().map(|line| (&line[..3], line[4..].parse().unwrap())).collect_vec();
    let (stop, accumulator) = run_plainly(&code);
    let repairs =
        (0..code.len()).filter(|&at| stop != code.len() && code[at].0 != "acc").filter_map(|at| {
            let mut changed = code.clone();
            changed[at].0 = if code[at].0 == "jmp" { "nop" } else { "jmp" };
            let (stop, accumulator) = run_plainly(&changed);
            (stop == code.len()).then_some(accumulator)
        });
    ((stop < code.len()).then_some(accumulator), repairs.collect())
}

#[test]
fn either_kind_of_swap_repairs() {
    assert_eq!(solve("acc +4\njmp -1\nacc -9"), (Ok(4), Ok(-5)));
    assert_eq!(solve("acc +2\nnop +4\nacc +5\njmp -3\njmp -1\nacc +1"), (Ok(7), Ok(3)));
}

#[test]
fn a_part_with_no_answer_says_why() {
    let (looped, repaired) = solve("acc +1");
    assert_eq!(refusal(looped), "the program ends without repeating an instruction");
    assert_eq!(refusal(repaired), "the program ends without a repair");
    let (looped, repaired) = solve("acc +1\njmp -2");
    assert_eq!(
        (refusal(looped).as_str(), repaired),
        ("line 2, column 1: this jump leaves the program", Ok(1))
    );
    assert!(refusal(solve("jmp +0\njmp +0").1).starts_with("no swap"));
    assert!(refusal(solve("nop +3\nacc +1\njmp +0").1).starts_with("several swaps"));
}

#[test]
fn a_bad_instruction_is_placed() {
    assert!(refusal(parse("nop +0\nmul +2")).starts_with("line 2, column 1: expected `acc`"));
    assert!(
        refusal(parse("jmp +9999999999")).starts_with("line 1, column 5: expected a number from")
    );
}

#[test]
fn agrees_with_trying_every_swap() {
    for_samples(&DAY, 8, |input| {
        let (looped, repairs) = try_every_swap(input);
        assert_eq!(
            solve(input),
            (Ok(looped.unwrap()), Ok(repairs.into_iter().exactly_one().unwrap()))
        );
    });
    for_seeds(1000, |rng| {
        let input = (0..8)
            .map(|_| format!("{} {:+}", ["acc", "jmp", "nop"][rng.usize(..3)], rng.i8(-3..=3)))
            .join("\n");
        let ((looped, repaired), (expected, repairs)) = (solve(&input), try_every_swap(&input));
        assert_eq!(
            (looped.ok(), repaired.ok()),
            (expected, repairs.into_iter().all_equal_value().ok())
        );
    });
}

#[test]
fn only_the_plain_solver_refuses_a_very_long_repair() {
    let program = parse(&format!("{}acc +3\njmp -1", "nop +0\n".repeat(15_000))).unwrap();
    assert_eq!(part2(&program), Ok(3));
    assert!(refusal(part2_plain(&program)).contains("limit of 200000000 steps"));
}
