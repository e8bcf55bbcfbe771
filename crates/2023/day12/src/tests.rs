use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

fn by_trying(springs: &str, runs: &[u16]) -> u128 {
    if springs.contains('?') {
        return [".", "#"]
            .iter()
            .map(|fill| by_trying(&springs.replacen('?', fill, 1), runs))
            .sum();
    }
    springs
        .split('.')
        .map(|run| run.len() as u16)
        .filter(|&run| run > 0)
        .eq(runs.iter().copied())
        .into()
}

#[test]
fn agrees_with_trying_every_filling() {
    for_seeds(300, |rng| {
        let springs: String =
            (0..rng.u8(1..7)).map(|_| ['.', '#', '?', '?'][rng.usize(..4)]).collect();
        let runs: Vec<_> = (0..rng.u8(1..3)).map(|_| rng.u16(1..3)).collect();
        let record = Record { springs: springs.clone(), runs: runs.clone() };
        let twice = by_trying(&format!("{springs}?{springs}"), &runs.repeat(2));
        for arrangements in [Record::arrangements, fast::arrangements] {
            assert_eq!(arrangements(&record, 1), Some(by_trying(&springs, &runs)));
            assert_eq!(arrangements(&record, 2), Some(twice));
        }
    });
}

#[test]
fn counts_past_64_bits() {
    let unknown = |springs, runs: usize| {
        parse(&format!("{} 1{}", "?".repeat(springs), ",1".repeat(runs - 1)))
    };
    for part2 in [part2, part2_plain] {
        // Choosing 30 of 75 places.
        assert_eq!(
            part2(&unknown(20, 6).unwrap()),
            Ok((1..=30).fold(1, |ways, k| ways * (45 + k) / k))
        );
        assert_eq!(
            refusal(part2(&unknown(99, 20).unwrap())),
            "the number of arrangements does not fit in 128 bits"
        );
    }
}

#[test]
fn a_run_is_not_empty() {
    assert_eq!(
        refusal(parse("?? 0")),
        "line 1, column 4: expected a number from 1 to 1000, found `0`"
    );
}
