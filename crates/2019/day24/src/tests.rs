use std::collections::HashSet;

use advent_automata::plain::{step_grid, step_set};
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::testing::{for_samples, refusal};

use super::*;

const CENTRE: Point = Point::new(2, 2);

fn lives(bug: bool, neighbours: usize) -> bool {
    neighbours == 1 || !bug && neighbours == 2
}

fn tiles(input: &str) -> Grid<bool> {
    Grid::from_cells(5, input.replace('\n', "").chars().map(|tile| tile == '#').collect()).unwrap()
}

fn first_repeat(mut bugs: Grid<bool>) -> u32 {
    let mut seen = HashSet::new();
    while seen.insert(bugs.clone()) {
        bugs = step_grid(&bugs, Point::neighbours4, |&bug, around| {
            lives(bug, around.iter().filter(|&&&other| other).count())
        });
    }
    bugs.find_all(|&bug| bug).map(|Point { x, y }| 1 << (5 * y + x)).sum()
}

fn nested_neighbours((depth, tile): (i32, Point)) -> Vec<(i32, Point)> {
    let towards = |way: Direction| match (tile + way).chebyshev(CENTRE) {
        0 => {
            let edge = |along| CENTRE - way.step() * 2 + way.turn_left().step() * along;
            (-2..=2).map(|along| (depth + 1, edge(along))).collect()
        }
        3 => vec![(depth - 1, CENTRE + way)],
        _ => vec![(depth, tile + way)],
    };
    Direction::ALL.into_iter().flat_map(towards).collect()
}

#[test]
fn a_corner_bug_spreads_to_two_tiles_here_and_two_outside() {
    let scan = parse("#....\n.....\n.....\n.....\n.....").unwrap();
    assert_eq!([0, 1].map(|minutes| bugs_after(&scan, minutes).unwrap()), [1, 4]);
    assert!(refusal(bugs_after(&scan, 10_001)).ends_with("the limit is 10000"));
}

#[test]
fn a_bug_in_the_middle_spoils_only_the_second_part() {
    let input = ".....\n.....\n..#..\n.....\n.....";
    let scan = parse(input).unwrap();
    assert_eq!(part1(&scan), Ok(first_repeat(tiles(input))));
    assert!(refusal(part2(&scan)).starts_with("line 3, column 3: the middle tile"));
}

#[test]
fn the_scan_is_five_by_five() {
    assert_eq!(refusal(parse("#....\n.....")), "the scan is 5 by 2, not 5 by 5");
}

#[test]
fn agrees_with_the_plain_steppers() {
    for_samples(&DAY, 6, |input| {
        let (scan, tiles) = (parse(input).unwrap(), tiles(input));
        let mut bugs: HashSet<_> = tiles.find_all(|&bug| bug).map(|tile| (0, tile)).collect();
        for minutes in 0..60 {
            assert_eq!(bugs_after(&scan, minutes), Ok(bugs.len() as u32));
            bugs = step_set(&bugs, nested_neighbours, lives);
        }
        assert_eq!(part1(&scan), Ok(first_repeat(tiles)));
    });
}
