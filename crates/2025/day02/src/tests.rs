use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn agrees_with_reading_each_id() {
    let repeats = |id: &u128, times: usize| {
        let text = id.to_string();
        text[..text.len() / times].repeat(times) == text
    };
    let ids = parse("0-5000,\n4000-130000").unwrap();
    assert_eq!(part1(&ids), (0..=130_000).filter(|id| repeats(id, 2)).sum());
    assert_eq!(part2(&ids), (0..=130_000).filter(|id| (2..7).any(|n| repeats(id, n))).sum());
}

#[test]
fn takes_the_longest_ids() {
    let ids = parse("18446744071844674407-18446744071844674408").unwrap();
    assert_eq!(part2(&ids), 18_446_744_071_844_674_407);
    let all = parse("0-18446744073709551615").unwrap();
    assert!(part2(&all) > part1(&all));
}

#[test]
fn a_range_runs_upwards() {
    assert_eq!(refusal(parse("1-2,9-3")), "line 1, column 5: this range ends before it starts");
}

#[test]
fn the_tuned_solver_agrees_with_the_plain_one() {
    for_samples(&DAY, 20, |input| {
        let ids = parse(input).unwrap();
        assert_eq!((Ok(part1(&ids)), Ok(part2(&ids))), (part1_plain(&ids), part2_plain(&ids)));
    });
}
