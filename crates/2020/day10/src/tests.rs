use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn solve(input: &str) -> (u64, Result<u128>) {
    let chain = parse(input).unwrap();
    (part1(&chain), part2(&chain))
}

fn assert_agrees_with_a_table_of_joltages(input: &str) {
    let mut jolts =
        input.lines().map(|line| line.parse::<usize>().unwrap()).chain([0]).sorted().collect_vec();
    let device = jolts[jolts.len() - 1] + 3;
    jolts.push(device);
    let mut ways = vec![0; device + 3];
    ways[device] = 1;
    for &jolt in jolts.iter().rev().skip(1) {
        ways[jolt] = ways[jolt + 1..=jolt + 3].iter().sum();
    }
    let rises = |size| jolts.windows(2).filter(|pair| pair[1] - pair[0] == size).count() as u64;
    assert_eq!(solve(input), (rises(1) * rises(3), Ok(ways[0])));
}

#[test]
fn rises_of_two_and_long_runs_count() {
    assert_eq!(solve("4\n1\n2\n7"), (4, Ok(3)));
    assert_eq!(solve(&(1..=6).join("\n")), (6, Ok(24)));
}

#[test]
fn adapters_that_do_not_chain_are_named() {
    assert_eq!(refusal(parse("1\n5")), "no adapter bridges the gap from 1 to 5 jolts");
    assert_eq!(refusal(parse("2\n1\n2")), "two adapters are rated 2, so no chain uses them all");
    assert!(refusal(parse("1\n0")).starts_with("line 2, column 1: expected a number from 1"));
}

#[test]
fn too_many_chains_fail_part_2_alone() {
    let (product, chains) = solve(&(1..=200).join("\n"));
    assert_eq!(
        (product, refusal(chains).as_str()),
        (200, "the number of chains needs over 128 bits")
    );
}

#[test]
fn agrees_with_a_table_of_joltages() {
    for_samples(&DAY, 16, assert_agrees_with_a_table_of_joltages);
    for_seeds(50, |rng| {
        let mut rating = 0;
        let mut next = || {
            rating += rng.u32(1..=3);
            rating
        };
        assert_agrees_with_a_table_of_joltages(&(0..60).map(|_| next()).join("\n"));
    });
}
