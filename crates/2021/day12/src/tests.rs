use advent_puzzle::testing::{for_samples, refusal};
use itertools::iproduct;

use super::*;

fn solve(input: &str) -> (u128, u128) {
    let paths = parse(input).unwrap();
    (part1(&paths).unwrap(), part2(&paths).unwrap())
}

fn walk<'a>(passages: &[(&'a str, &'a str)], path: &mut Vec<&'a str>, may_revisit: bool) -> u128 {
    let here = path[path.len() - 1];
    if here == "end" {
        return 1;
    }
    let mut paths = 0;
    for &(_, next) in passages.iter().filter(|&&(from, to)| from == here && to != "start") {
        let is_revisit = !is_big(next) && path.contains(&next);
        if may_revisit || !is_revisit {
            path.push(next);
            paths += walk(passages, path, may_revisit && !is_revisit);
            path.pop();
        }
    }
    paths
}

/// `start`, then `small` caves, then `end`.
fn chain(small: usize) -> Vec<String> {
    let names = (1..=small).map(|length| "x".repeat(length));
    ["start".into()].into_iter().chain(names).chain(["end".into()]).collect()
}

fn corridor(small: usize) -> String {
    chain(small).windows(2).map(|ends| ends.join("-")).join("\n")
}

#[test]
fn a_dead_end_opens_with_a_second_visit() {
    assert_eq!(solve("start-a\na-b\na-end"), (1, 2));
    assert_eq!(solve("start-Q\nQ-a\nend-Q"), (2, 3));
}

#[test]
fn a_repeated_passage_is_no_new_path() {
    assert_eq!(solve("start-a\na-start\na-Q\nQ-a\nQ-end"), (1, 2));
}

#[test]
fn an_end_out_of_reach_has_no_paths() {
    assert_eq!(solve("start-a\nb-end"), (0, 0));
    assert_eq!(refusal(parse("start-a")), "no passage leads to `end`");
}

#[test]
fn refuses_endless_paths_and_caves_of_no_size() {
    assert_eq!(
        refusal(parse("start-A\nA-B\nB-end")),
        "line 2, column 1: two big caves are joined, so a path could go to and fro forever"
    );
    assert_eq!(
        refusal(parse("start-Ab")),
        "line 1, column 7: a cave's name must be all capitals or all small letters"
    );
}

#[test]
fn caves_and_steps_are_limited() {
    assert_eq!(solve(&corridor(62)), (1, 1));
    assert!(refusal(parse(&corridor(63))).ends_with("there may be at most 62 small caves"));
    let star = chain(62).iter().map(|cave| format!("{cave}-HUB")).join("\n");
    let (caves, start) = (parse(&star).unwrap(), State { at: START, seen: 1, may_repeat: false });
    let paths = caves.paths_from(start, &mut FxHashMap::default(), &mut Budget::new(9999));
    assert_eq!(refusal(paths), "this needs more than the limit of 9999 steps");
}

#[test]
fn too_many_paths_are_an_error() {
    let caves = chain(30);
    let passages = iproduct!(caves.windows(2), 'A'..='Z')
        .enumerate()
        .map(|(index, (ends, big))| {
            let big = big.to_string().repeat(index / 26 + 1);
            format!("{}-{big}\n{big}-{}", ends[0], ends[1])
        })
        .join("\n");
    let paths = parse(&passages).unwrap();
    assert_eq!(refusal(part1(&paths)), "the number of paths does not fit in 128 bits");
}

#[test]
fn agrees_with_walking_every_path() {
    for_samples(&DAY, 3, |input| {
        let passages = input.lines().filter_map(|line| line.split_once('-'));
        let passages = passages.flat_map(|(a, b)| [(a, b), (b, a)]).collect_vec();
        let walked =
            [false, true].map(|may_revisit| walk(&passages, &mut vec!["start"], may_revisit));
        assert_eq!(solve(input), walked.into());
    });
}
