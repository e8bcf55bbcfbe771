use advent_puzzle::Rng;
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;
use crate::decoder::DEEPEST;
use crate::sample::Tree;

fn versions_and_value(tree: &Tree) -> (u64, u128) {
    match tree {
        Tree::Literal(version, value) => ((*version).into(), *value),
        Tree::Operator(version, kind, operands) => {
            let (versions, values): (Vec<_>, Vec<_>) =
                operands.iter().map(versions_and_value).unzip();
            let value = match kind {
                0 => values.iter().sum(),
                1 => values.iter().product(),
                2 => *values.iter().min().unwrap(),
                3 => *values.iter().max().unwrap(),
                5 => (values[0] > values[1]).into(),
                6 => (values[0] < values[1]).into(),
                _ => (values[0] == values[1]).into(),
            };
            (u64::from(*version) + versions.iter().sum::<u64>(), value)
        }
    }
}

fn decoded(tree: &Tree) -> Result<Packet> {
    parse(&tree.hexadecimal(&mut Rng::with_seed(0)))
}

fn operation(kind: u8, values: &[u128]) -> Packet {
    let operands = values.iter().map(|&value| Tree::Literal(1, value)).collect();
    decoded(&Tree::Operator(1, kind, operands)).unwrap()
}

#[test]
fn reads_a_literal_in_groups() {
    // 101 100 10011 01010
    let transmission = parse("B26A").unwrap();
    assert_eq!((part1(&transmission), part2(&transmission)), (5, Ok(0x3A)));
}

#[test]
fn applies_each_operator() {
    for (kind, value) in [(0, 13), (1, 36), (2, 4), (3, 9), (5, 1), (6, 0), (7, 0)] {
        assert_eq!(part2(&operation(kind, &[9, 4])), Ok(value));
    }
    assert_eq!(part2(&operation(7, &[4, 4])), Ok(1));
}

#[test]
fn overflow_stops_part_two_alone() {
    assert_eq!(part2(&operation(1, &[1 << 64, 1 << 63])), Ok(1 << 127));
    assert_eq!(part2(&operation(1, &[1 << 64, 1 << 64, 0])), Ok(0));
    let long_literal = parse(&format!("73{}00", "F".repeat(42))).unwrap();
    for transmission in [operation(1, &[1 << 64; 2]), operation(0, &[1 << 127; 2]), long_literal] {
        assert_eq!(part1(&transmission), 3);
        assert_eq!(refusal(part2(&transmission)), format!("line 1, column 1: {TOO_LARGE}"));
    }
}

#[test]
fn a_comparison_needs_two_operands() {
    assert!(refusal(part2(&operation(5, &[1, 2, 3]))).contains("exactly two"));
}

#[test]
fn nesting_is_limited() {
    let nested =
        |depth| (1..depth).fold(Tree::Literal(0, 6), |inner, _| Tree::Operator(0, 0, vec![inner]));
    assert_eq!(part2(&decoded(&nested(DEEPEST)).unwrap()), Ok(6));
    assert!(refusal(decoded(&nested(DEEPEST + 1))).ends_with("packets nest more than 1000 deep"));
}

#[test]
fn refuses_broken_packets() {
    for (input, cause) in [
        ("B26", "line 1, column 4: the transmission ends in the middle of a packet"),
        ("B26A01", "line 1, column 6: only zeros may follow the outermost packet"),
        ("02000", "line 1, column 1: this operator has no packet inside it"),
        ("0000044080", "line 1, column 1: the packets inside this one run past its stated length"),
        ("G", "line 1, column 1: expected a hexadecimal digit, found `G`"),
    ] {
        assert_eq!(refusal(parse(input)), cause);
    }
}

#[test]
fn agrees_with_the_tree_that_was_encoded() {
    for_seeds(32, |rng| {
        let scale = rng.usize(1..3);
        let tree = sample::expression(rng, scale);
        let transmission = parse(&tree.hexadecimal(rng)).unwrap();
        let answers = (part1(&transmission), part2(&transmission).unwrap());
        assert_eq!(answers, versions_and_value(&tree));
    });
}
