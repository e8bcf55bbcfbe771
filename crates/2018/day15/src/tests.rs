use advent_grid::Point;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

/// The first in reading order of the `goals` that are nearest to `start`.
fn nearest(map: &Grid<u8>, start: Point, is_goal: impl Fn(Point) -> bool) -> Option<Point> {
    let (mut map, mut wave) = (map.clone(), vec![start]);
    while !wave.is_empty() {
        let goal = wave.iter().filter(|&&at| is_goal(at)).min_by_key(|at| (at.y, at.x));
        if goal.is_some() {
            return goal.copied();
        }
        let mut enter = |at| map.get_mut(at).is_some_and(|cell| std::mem::replace(cell, 0) == b'.');
        wave = wave.iter().flat_map(|at| at.neighbours4()).filter(|&at| enter(at)).collect();
    }
    None
}

/// The outcome and how many elves die, unless the battle stalls.
fn by_the_rules(map: &Grid<u8>, power: u32) -> Option<(u64, usize)> {
    let mut map = map.clone();
    let found = map.iter().filter(|(_, cell)| cell.is_ascii_uppercase());
    let mut units = found.map(|(at, &race)| (at, race, HIT_POINTS)).collect_vec();
    for round in 0..9999 {
        units.sort_by_key(|(at, ..)| (at.y, at.x));
        let before = units.clone();
        for index in 0..units.len() {
            let (mut at, race, 1..) = units[index] else { continue };
            let enemy = b'E' + b'G' - race;
            if !map.cells().contains(&enemy) {
                let left: u32 = units.iter().map(|unit| unit.2).sum();
                let lost = units.iter().filter(|unit| (unit.1, unit.2) == (b'E', 0)).count();
                return Some((round * u64::from(left), lost));
            }
            let in_range = |at| map.neighbours4(at).any(|(_, &cell)| cell == enemy);
            if let Some(goal) = nearest(&map, at, in_range).filter(|&goal| goal != at) {
                let next = nearest(&map, goal, |next| next.manhattan(at) == 1).unwrap();
                (map[at], map[next], units[index].0) = (b'.', race, next);
                at = next;
            }
            let near =
                units.iter_mut().filter(|u| u.1 == enemy && u.2 > 0 && u.0.manhattan(at) == 1);
            if let Some(victim) = near.min_by_key(|unit| (unit.2, unit.0.y, unit.0.x)) {
                victim.2 = victim.2.saturating_sub(if race == b'E' { power } else { POWER });
                map[victim.0] = if victim.2 == 0 { b'.' } else { enemy };
            }
        }
        if units == before {
            break;
        }
    }
    None
}

#[test]
fn agrees_with_the_rules_in_open_caves_of_any_width() {
    for_seeds(24, |rng| {
        let width = [5, 6, 7, 31, 32, 33][rng.usize(..6)];
        let symbol = |_| match rng.usize(..width * 3) {
            0 => b'E',
            1 | 2 => b'G',
            other => b"#......"[other % 7],
        };
        let map = Map(Grid::from_fn(width, 5, symbol));
        if parse(&map.0.text()).is_ok() {
            assert_eq!(part1(&map).ok(), by_the_rules(&map.0, POWER).map(|(outcome, _)| outcome));
            let mut battles =
                (4..=70).chain([100, 200]).filter_map(|power| by_the_rules(&map.0, power));
            assert_eq!(part2(&map).ok().map(|outcome| (outcome, 0)), battles.find(|b| b.1 == 0));
        }
    });
}

#[test]
fn a_round_counts_only_if_every_unit_had_its_turn() {
    // The elf's 67th blow ends a round when the dead goblin is the only unit after it.
    assert_eq!(part1(&parse("EG").unwrap()), Ok(67 * 2));
    assert_eq!(part1(&parse("EG#E").unwrap()), Ok(66 * 202));
}

#[test]
fn every_instruction_set_fights_alike() {
    let map = parse(&sample::generate(&mut advent_puzzle::Rng::with_seed(0), 1)).unwrap();
    let (outcome, _) = by_the_rules(&map.0, POWER).unwrap();
    advent_kernels::simd::on_every_level(|| assert_eq!(part1(&map), Ok(outcome)));
}

#[test]
fn a_standstill_is_an_error() {
    let map = parse("E.#.G").unwrap();
    assert!(refusal(part1(&map)).ends_with("cannot reach each other"));
    assert!(refusal(part2(&map)).starts_with("no attack power"));
    assert_eq!(refusal(parse("E.E")), "there are no goblins");
    assert!(refusal(parse("E.g")).starts_with("line 1, column 3"));
}

#[test]
fn the_last_frame_shows_the_winners() {
    let (one, two) = (last_frame(&DAY, "GEG", Part::One), last_frame(&DAY, "GEG", Part::Two));
    assert_eq!([one.cells(Colour::Green), one.cells(Colour::Red)], [0, 2]);
    assert_eq!([two.cells(Colour::Green), two.cells(Colour::Red)], [1, 0]);
}
