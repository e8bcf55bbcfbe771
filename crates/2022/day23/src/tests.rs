use std::collections::{HashMap, HashSet};

use advent_grid::{Grid, Point};
use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

type Elves = HashSet<Point>;

fn plain_elves(input: &str) -> Elves {
    let map = parse_all(Grid::parser("a square", Some), input).unwrap();
    map.points().filter(|&square| map[square] == b'#').collect()
}

fn plain_round(elves: &Elves, round: usize) -> Elves {
    let sides = [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(x, y)| Point::new(x, y));
    let mut wanted: HashMap<Point, Vec<Point>> = HashMap::new();
    for &elf in elves {
        let is_clear = |step: &Point| {
            (-1..=1)
                .all(|aside| !elves.contains(&(elf + *step + Point::new(step.y, step.x) * aside)))
        };
        let step = (round..round + 4).map(|side| sides[side % 4]).find(is_clear);
        let step = step.filter(|_| !sides.iter().all(is_clear)).unwrap_or_default();
        wanted.entry(elf + step).or_default().push(elf);
    }
    let outcome =
        |(square, rivals): (_, Vec<_>)| if rivals.len() == 1 { vec![square] } else { rivals };
    wanted.into_iter().flat_map(outcome).collect()
}

fn plain_part1(input: &str) -> usize {
    let elves = (0..10).fold(plain_elves(input), |elves, round| plain_round(&elves, round));
    let span = |axis: fn(&Point) -> i64| {
        Some(elves.iter().map(axis).max()? - elves.iter().map(axis).min()? + 1)
    };
    (span(|elf| elf.x).unwrap_or(0) * span(|elf| elf.y).unwrap_or(0)) as usize - elves.len()
}

fn plain_part2(input: &str) -> u64 {
    let (mut elves, mut rounds) = (plain_elves(input), 0);
    loop {
        let next = plain_round(&elves, rounds);
        rounds += 1;
        if next == elves {
            return rounds as u64;
        }
        elves = next;
    }
}

#[test]
fn a_column_of_two_parts_in_one_round() {
    let grove = parse("#\n#").unwrap();
    assert_eq!((part1(&grove), part2(&grove)), (Ok(2), Ok(2)));
}

#[test]
fn rivals_both_stay() {
    let mut grove = parse("#\n#\n.\n#\n#").unwrap();
    assert_eq!(grove.spread(), Ok(true));
    assert_eq!(grove.elves.framed(0).to_string(), "#\n.\n#\n.\n#\n.\n#");
    assert_eq!(empty_ground_after(&parse("#\n#\n.\n#\n#").unwrap(), 1), Ok(3));
}

#[test]
fn rounds_are_limited() {
    let grove = Grove { rounds: 1 << 20, ..parse("##").unwrap() };
    let message = "the elves are not done after 1048576 rounds, the limit at this size";
    assert_eq!(refusal(part2(&grove)), message);
}

#[test]
fn refuses_other_characters() {
    assert_eq!(refusal(parse("#.\nE.")), "line 2, column 1: expected `#` or `.`, found `E`");
}

#[test]
fn agrees_with_moving_each_elf_on_any_shape() {
    for_seeds(16, |rng| {
        let width = rng.usize(1..100);
        let (height, percent) = (rng.usize(1..=250 / width), rng.u8(..=100));
        let square = |_| if rng.u8(..100) < percent { '#' } else { '.' };
        let input = Grid::from_fn(width, height, square).to_string();
        let (grove, expected) =
            (parse(&input).unwrap(), (Ok(plain_part1(&input)), Ok(plain_part2(&input))));
        simd::on_every_level(|| assert_eq!((part1(&grove), part2(&grove)), expected));
    });
}

#[test]
fn samples_take_about_a_thousand_rounds() {
    for_samples(&DAY, 2, |input| {
        let grove = parse(input).unwrap();
        assert_eq!(part1(&grove), Ok(plain_part1(input)));
        assert!((700..1400).contains(&part2(&grove).unwrap()));
    });
}
