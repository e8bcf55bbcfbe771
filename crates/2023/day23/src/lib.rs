//! # [A Long Walk](https://adventofcode.com/2023/day/23)
//!
//! Find the longest hike through a forest that never steps on a tile twice. In part 1 slopes can
//! only be left downhill.
//!
//! **Shrink the paths to a small graph of junctions, and try every hike through that.**
//!
//! Techniques: graphs, backtracking, dynamic programming, topological order.
//!
//! Limits: up to 5,000 junctions. Backtracking takes up to 200 million steps. The tuned solver
//! needs it only where its sweep would cut over 14 paths or have over 200,000 states, and in part 1
//! where the slopes allow a circle.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::{Budget, Names};
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_JUNCTIONS: usize = 5000;
const MOST_STEPS: u64 = 200_000_000;
/// The two ends count as junctions, and have these numbers.
const START: usize = 0;
const GOAL: usize = 1;

/// The map, with its start and its goal.
pub struct Forest {
    tiles: Grid<u8>,
    ends: [Point; 2],
    /// What the tuned parts share.
    surveyed: OnceCell<Option<fast::Trails>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Slopes {
    Icy,
    Dry,
}

/// The way from one junction to the next.
struct Trail {
    to: usize,
    /// The tile after each step.
    steps: Vec<Point>,
}

impl Forest {
    /// The tiles to which one step can lead.
    fn exits(&self, at: Point, slopes: Slopes) -> impl Iterator<Item = Point> {
        let only_way = Direction::from_arrow(self.tiles[at]).filter(|_| slopes == Slopes::Icy);
        let open = self.tiles.neighbours4(at).filter(|&(_, &tile)| tile != b'#');
        open.map(|(to, _)| to).filter(move |&to| only_way.is_none_or(|way| at + way == to))
    }

    fn junctions(&self) -> Result<Names<Point>> {
        let open = self.tiles.find_all(|&tile| tile != b'#');
        let forks = open.filter(|&at| self.exits(at, Slopes::Dry).count() > 2);
        let mut junctions = Names::new();
        for at in self.ends.into_iter().chain(forks) {
            let number = junctions.intern(at);
            ensure!(number < MOST_JUNCTIONS, "the map may have {MOST_JUNCTIONS} junctions");
        }
        Ok(junctions)
    }

    /// The trails that leave each junction, less those that end in the forest or against a slope.
    fn trails(&self, slopes: Slopes) -> Result<Vec<Vec<Trail>>> {
        let junctions = self.junctions()?;
        let follow = |mut from: Point, mut at: Point| {
            let mut steps = vec![at];
            loop {
                if let Some(to) = junctions.get(&at) {
                    return Some(Trail { to, steps });
                }
                (from, at) = (at, self.exits(at, slopes).find(|&next| next != from)?);
                steps.push(at);
            }
        };
        let leaving = |&from: &Point| -> Vec<Trail> {
            self.exits(from, slopes).filter_map(|first| follow(from, first)).collect()
        };
        Ok(junctions.iter().map(leaving).collect())
    }

    /// The tile after each step of the longest hike.
    fn longest_hike(&self, slopes: Slopes) -> Result<Vec<Point>> {
        let trails = self.trails(slopes)?;
        let mut search = Search {
            trails: &trails,
            is_visited: vec![false; trails.len()],
            hike: Vec::new(),
            longest: (0, Vec::new()),
            budget: Budget::new(MOST_STEPS),
        };
        search.go_on_from(START, 0)?;
        let (length, hike) = search.longest;
        ensure!(length > 0, "no hike reaches the bottom row");
        Ok(hike.iter().flat_map(|trail| &trail.steps).copied().collect())
    }
}

/// Tries every hike, by backtracking.
struct Search<'a> {
    trails: &'a [Vec<Trail>],
    is_visited: Vec<bool>,
    hike: Vec<&'a Trail>,
    longest: (usize, Vec<&'a Trail>),
    budget: Budget,
}

impl Search<'_> {
    fn go_on_from(&mut self, junction: usize, length: usize) -> Result<()> {
        self.budget.spend(1)?;
        if junction == GOAL {
            if length > self.longest.0 {
                self.longest = (length, self.hike.clone());
            }
            return Ok(());
        }
        self.is_visited[junction] = true;
        let trails = self.trails;
        for trail in &trails[junction] {
            if !self.is_visited[trail.to] {
                self.hike.push(trail);
                self.go_on_from(trail.to, length + trail.steps.len())?;
                self.hike.pop();
            }
        }
        // Other hikes may come here by another way.
        self.is_visited[junction] = false;
        Ok(())
    }
}

/// Reads the map, which has one gap in its top row and one in its bottom row.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Forest> {
    let tiles = parse_all(byte_grid("`.`, `#` or a slope", b".#^>v<"), input)?;
    ensure!(tiles.height() > 1, "the map needs a top row and a bottom row");
    let gap = |y: usize| match tiles.row(y).iter().positions(|&tile| tile != b'#').exactly_one() {
        Ok(x) => Ok(Point::new(x as i64, y as i64)),
        Err(_) => Err(Error::new("this row must have exactly one gap").at(y + 1, 1)),
    };
    let ends = [gap(0)?, gap(tiles.height() - 1)?];
    Ok(Forest { tiles, ends, surveyed: OnceCell::new() })
}

/// The longest hike that keeps to the slopes.
#[aoc(day23, part1, plain)]
pub fn part1_plain(forest: &Forest) -> Result<u64> {
    Ok(forest.longest_hike(Slopes::Icy)?.len() as u64)
}

/// The longest hike when slopes can be climbed.
#[aoc(day23, part2, plain)]
pub fn part2_plain(forest: &Forest) -> Result<u64> {
    Ok(forest.longest_hike(Slopes::Dry)?.len() as u64)
}

/// Part 1, tuned.
#[aoc(day23, part1)]
pub fn part1(forest: &Forest) -> Result<u64> {
    fast::longest_downhill(forest).map_or_else(|| part1_plain(forest), Ok)
}

/// Part 2, tuned.
#[aoc(day23, part2)]
pub fn part2(forest: &Forest) -> Result<u64> {
    fast::longest_either_way(forest).map_or_else(|| part2_plain(forest), Ok)
}

day!(
    2023, 23, "A Long Walk",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
