use advent_automata::plain::step_grid;
use advent_grid::{Grid, Point};
use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn plain(input: &str, minutes: u64) -> u64 {
    let rule = |&acre: &char, near: &[&char]| {
        let count = |kind| near.iter().filter(|&&&other| other == kind).count();
        match acre {
            '.' if count('|') >= 3 => '|',
            '|' if count('#') >= 3 => '#',
            '#' if count('#') == 0 || count('|') == 0 => '.',
            _ => acre,
        }
    };
    let map = parse_all(Grid::parser("an acre", |byte| Some(char::from(byte))), input).unwrap();
    let map = cycle::skip(map, minutes, 10_000, |map| step_grid(map, Point::neighbours8, rule));
    let map = map.unwrap();
    let count = |kind| map.points().filter(|&acre| map[acre] == kind).count() as u64;
    count('|') * count('#')
}

#[test]
fn each_kind_of_acre_turns_into_the_next() {
    let land = parse("|.|.#\n#|...\n##...").unwrap().minute_later();
    assert_eq!(land.trees.to_string(), "###..\n.....\n.....");
    assert_eq!(land.yards.to_string(), ".....\n##...\n##...");
}

#[test]
fn two_yards_between_trees_last_for_ever() {
    let land = parse("|##||").unwrap();
    assert_eq!((part1(&land), part2(&land)), (Ok(6), Ok(6)));
}

#[test]
fn refuses_other_characters() {
    assert_eq!(refusal(parse(".|\n#x")), "line 2, column 2: expected `.`, `|` or `#`, found `x`");
}

#[test]
fn agrees_with_the_plain_stepper_on_any_shape() {
    for_seeds(40, |rng| {
        let (width, height, minutes) = (rng.usize(1..140), rng.usize(1..20), rng.u64(..20));
        let input = Grid::from_fn(width, height, |_| ['|', '#', '.'][rng.usize(..3)]).to_string();
        let (land, expected) = (parse(&input).unwrap(), plain(&input, minutes));
        simd::on_every_level(|| assert_eq!(value_after(&land, minutes), Ok(expected)));
    });
}

#[test]
fn agrees_with_the_plain_stepper_on_a_sample() {
    for_samples(&DAY, 1, |input| {
        assert_eq!(part2(&parse(input).unwrap()), Ok(plain(input, 1_000_000_000)));
    });
}
