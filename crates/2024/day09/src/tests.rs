use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

/// Moves the actual blocks, in runs of at most `longest`.
fn by_blocks(digits: &str, longest: usize) -> u128 {
    let run = |(index, digit): (usize, u8)| {
        vec![(index % 2 == 0).then_some(index / 2); (digit - b'0').into()]
    };
    let mut blocks: Vec<_> = digits.bytes().enumerate().flat_map(run).collect();
    let runs: Vec<_> =
        blocks.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(longest)).map(Vec::from).collect();
    let mut start = blocks.len();
    for run in runs.iter().rev() {
        start -= run.len();
        let gap =
            blocks[..start].windows(run.len()).position(|gap| gap.iter().all(Option::is_none));
        if let (Some(gap), Some(_)) = (gap, run[0]) {
            (0..run.len()).for_each(|block| blocks.swap(gap + block, start + block));
        }
    }
    blocks.iter().enumerate().map(|(place, file)| (place * file.unwrap_or(0)) as u128).sum()
}

#[test]
fn an_empty_file_joins_two_gaps() {
    assert_eq!(part2(&parse("12024").unwrap()), 2 * (1 + 2 + 3 + 4));
}

#[test]
fn the_map_is_digits() {
    assert!(refusal(parse("12x")).starts_with("line 1, column 3"));
}

#[test]
fn agrees_with_moving_the_blocks() {
    for_seeds(1000, |rng| {
        let digits: String = (0..rng.usize(1..30)).map(|_| rng.digit(10)).collect();
        let disk = parse(&digits).unwrap();
        assert_eq!((part1(&disk), part2(&disk)), (by_blocks(&digits, 1), by_blocks(&digits, 9)));
    });
}
