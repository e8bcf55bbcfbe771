use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

/// Each leaf's depth and value, from the left.
type Leaves = Vec<(u32, u16)>;

fn leaves(line: &str) -> Leaves {
    let mut depth = 0;
    let read = |symbol: char| {
        depth = depth + u32::from(symbol == '[') - u32::from(symbol == ']');
        Some((depth, symbol.to_digit(10)? as u16))
    };
    line.chars().filter_map(read).collect()
}

fn add_by_the_rules(left: &Leaves, right: &Leaves) -> Leaves {
    let mut sum: Leaves = left.iter().chain(right).map(|leaf| (leaf.0 + 1, leaf.1)).collect();
    loop {
        if let Some(at) = sum.iter().position(|leaf| leaf.0 > 4) {
            let (low, high) = (sum.remove(at).1, sum[at].1);
            sum[at] = (4, 0);
            for (neighbour, value) in [(at.wrapping_sub(1), low), (at + 1, high)] {
                if let Some(leaf) = sum.get_mut(neighbour) {
                    leaf.1 += value;
                }
            }
        } else if let Some(at) = sum.iter().position(|leaf| leaf.1 > 9) {
            let (depth, value) = sum[at];
            sum[at] = (depth + 1, value.div_ceil(2));
            sum.insert(at, (depth + 1, value / 2));
        } else {
            return sum;
        }
    }
}

fn magnitude(leaves: Leaves) -> u16 {
    let mut stack = Leaves::new();
    for (mut depth, mut value) in leaves {
        while let Some((_, left)) = stack.pop_if(|top| top.0 == depth) {
            (depth, value) = (depth - 1, 3 * left + 2 * value);
        }
        stack.push((depth, value));
    }
    stack[0].1
}

fn assert_follows_the_rules(input: &str) {
    let (homework, numbers) =
        (parse(input).unwrap(), input.lines().map(leaves).collect::<Vec<_>>());
    let sum = numbers.iter().cloned().reduce(|sum, next| add_by_the_rules(&sum, &next));
    assert_eq!(part1(&homework), magnitude(sum.unwrap()));
    let mut best = 0;
    for left in 0..numbers.len() {
        for right in (0..numbers.len()).filter(|&right| right != left) {
            best = best.max(magnitude(add_by_the_rules(&numbers[left], &numbers[right])));
        }
    }
    assert_eq!(part2(&homework), Ok(best));
}

#[test]
fn a_sum_explodes_and_splits() {
    // `[8,3]` explodes, 7 + 8 splits, and `[7,8]` explodes.
    let numbers = parse("[[[7,[8,3]],1],2]\n[5,6]\n[[[[0,8],4],2],[5,6]]").unwrap().0;
    assert_eq!(numbers[0] + numbers[1], numbers[2]);
}

#[test]
fn one_number_has_a_magnitude_but_no_sum() {
    let homework = parse("[[2,7],5]").unwrap();
    assert_eq!(part1(&homework), 3 * (6 + 14) + 10);
    assert!(refusal(part2(&homework)).contains("only one number"));
}

#[test]
fn numbers_must_be_reduced_pairs() {
    for (input, cause) in [
        ("[1,[2,[3,[4,[5,6]]]]]", "line 1, column 13: pairs nest more than 4 deep"),
        ("[1,2]\n[3,10]", "line 2, column 4: expected a number from 0 to 9"),
        ("[1,]", "line 1, column 4: expected a digit or a pair"),
        ("[1,2", "line 1, column 5: expected `]`"),
        ("7", "line 1, column 1: expected `[`"),
    ] {
        assert!(refusal(parse(input)).starts_with(cause), "{input}");
    }
}

#[test]
fn the_count_of_sums_is_limited() {
    let numbers = parse(&"[1,1]\n".repeat(4)).unwrap().0;
    assert_eq!(largest_magnitude(&numbers, 12), Ok(25));
    assert!(refusal(largest_magnitude(&numbers, 11)).starts_with("more than 11 sums"));
}

#[test]
fn the_bound_is_tight_for_full_numbers() {
    assert_eq!([0, 728, 729, 5624, 5625].map(total_to_beat), [1, 9, 10, 144, 145]);
}

#[test]
fn agrees_with_the_rules_on_bare_and_bushy_numbers() {
    for_seeds(200, |rng| {
        let chance = rng.u8(..=110);
        assert_follows_the_rules(&sample::list(rng, 6, [chance; 3]));
    });
}

#[test]
fn agrees_with_the_rules_on_samples() {
    for_samples(&DAY, 3, assert_follows_the_rules);
}
