//! # [Beverage Bandits](https://adventofcode.com/2018/day/15)
//!
//! Elves and goblins in a cave take turns to step towards the nearest enemy and strike, with every
//! tie settled in reading order. Find the outcome, and again with the least attack power that lets
//! the elves win without a loss.
//!
//! **A move takes two searches: one from the unit, to choose where to go, and one back from there,
//! to choose the first step.** A stronger elf can do worse, so the powers are tried in order.
//!
//! Techniques: simulation, breadth-first search, bit sets, vector code, threads.
//!
//! Limits: caves of up to 256 squares each way. A part's searches cover up to a billion squares, or
//! in the tuned solver a billion words of 32. A battle that comes to a standstill is an error in
//! part 1, and no win in part 2. Samples do not scale.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const HIT_POINTS: u32 = 200;
const POWER: u32 = 3;
const LONGEST_SIDE: usize = 256;
const MOST_SEARCHING: Budget = Budget::new(1_000_000_000).counting("squares searched");
const STANDSTILL: &str = "the elves and goblins that are left cannot reach each other";
const NO_CLEAN_WIN: &str = "no attack power lets the elves win without a loss";

/// The cave and its units, before the battle.
pub struct Map(Grid<u8>);

#[derive(Clone, Copy, PartialEq)]
enum Race {
    Elf,
    Goblin,
}

#[derive(Clone, Copy)]
struct Unit {
    race: Race,
    at: Point,
    power: u32,
    /// A dead unit stays in the list until the next round, with 0.
    hit_points: u32,
}

/// How a round went.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    Fought,
    /// A unit found no enemy left.
    Last,
    /// Nothing happened, so nothing ever will.
    Idle,
}

struct Battle {
    /// The squares with neither a wall nor a living unit.
    is_open: Grid<bool>,
    units: Vec<Unit>,
    full_rounds: u64,
}

fn reading_order(at: Point) -> (i64, i64) {
    (at.y, at.x)
}

impl Battle {
    fn new(Map(map): &Map, elf_power: u32) -> Self {
        let army = |symbol, race, power| {
            let places = map.find_all(move |&cell| cell == symbol);
            places.map(move |at| Unit { race, at, power, hit_points: HIT_POINTS })
        };
        let units = army(b'E', Race::Elf, elf_power).chain(army(b'G', Race::Goblin, POWER));
        Self { is_open: map.map(|&cell| cell == b'.'), units: units.collect(), full_rounds: 0 }
    }

    fn living(&self, race: Race) -> impl Iterator<Item = (usize, &Unit)> {
        let units = self.units.iter().enumerate();
        units.filter(move |(_, unit)| unit.race == race && unit.hit_points > 0)
    }

    fn hit_points(&self) -> u64 {
        self.units.iter().map(|unit| u64::from(unit.hit_points)).sum()
    }

    /// Of the `squares` that the fewest steps from `start` reach, the first in reading order.
    fn nearest(&self, start: Point, squares: impl Iterator<Item = Point>) -> Option<Point> {
        let distances = self.is_open.distances(start, Point::neighbours4, |_, &is_open| is_open);
        let reached = squares.filter_map(|at| Some(((*distances.get(at)?)?, at)));
        reached.min_by_key(|&(steps, at)| (steps, reading_order(at))).map(|(_, at)| at)
    }

    /// The first step towards the nearest square beside an enemy.
    fn step_from(&self, at: Point, enemy: Race) -> Option<Point> {
        let in_range = self.living(enemy).flat_map(|(_, target)| target.at.neighbours4());
        let goal = self.nearest(at, in_range)?;
        self.nearest(goal, at.neighbours4().into_iter())
    }

    /// Of the weakest enemies beside `at`, the first in reading order.
    fn victim(&self, at: Point, enemy: Race) -> Option<usize> {
        let beside = self.living(enemy).filter(|(_, target)| target.at.manhattan(at) == 1);
        let weakest =
            beside.min_by_key(|(_, target)| (target.hit_points, reading_order(target.at)));
        weakest.map(|(index, _)| index)
    }

    fn round(&mut self, budget: &mut Budget) -> Result<Round> {
        self.units.retain(|unit| unit.hit_points > 0);
        self.units.sort_unstable_by_key(|unit| reading_order(unit.at));
        let mut round = Round::Idle;
        for index in 0..self.units.len() {
            let Unit { race, at, power, hit_points: 1.. } = self.units[index] else { continue };
            let enemy = if race == Race::Elf { Race::Goblin } else { Race::Elf };
            if self.living(enemy).next().is_none() {
                return Ok(Round::Last);
            }
            budget.spend(self.is_open.cells().len() as u64)?;
            if self.victim(at, enemy).is_none()
                && let Some(next) = self.step_from(at, enemy)
            {
                (self.is_open[at], self.is_open[next]) = (true, false);
                self.units[index].at = next;
                round = Round::Fought;
            }
            if let Some(victim) = self.victim(self.units[index].at, enemy) {
                let victim = &mut self.units[victim];
                victim.hit_points = victim.hit_points.saturating_sub(power);
                self.is_open[victim.at] = victim.hit_points == 0;
                round = Round::Fought;
            }
        }
        self.full_rounds += 1;
        Ok(round)
    }

    /// Fights until the battle ends or an elf dies, and says whether the elves won with no loss.
    fn is_clean_win(&mut self, budget: &mut Budget) -> Result<bool> {
        let elves = self.living(Race::Elf).count();
        loop {
            match self.round(budget)? {
                _ if self.living(Race::Elf).count() < elves => return Ok(false),
                Round::Fought => {}
                ending => return Ok(ending == Round::Last),
            }
        }
    }
}

/// Reads the map.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Map> {
    let map = parse_all(byte_grid("`#`, `.`, `E` or `G`", b"#.EG"), input)?;
    let side = map.width().max(map.height());
    ensure!(side <= LONGEST_SIDE, "the cave is over {LONGEST_SIDE} squares long");
    ensure!(map.cells().contains(&b'E'), "there are no elves");
    ensure!(map.cells().contains(&b'G'), "there are no goblins");
    Ok(Map(map))
}

/// The outcome: full rounds times the hit points that are left.
#[aoc(day15, part1, plain)]
pub fn part1_plain(map: &Map) -> Result<u64> {
    let (mut battle, mut budget) = (Battle::new(map, POWER), MOST_SEARCHING);
    loop {
        match battle.round(&mut budget)? {
            Round::Fought => {}
            Round::Last => return Ok(battle.full_rounds * battle.hit_points()),
            Round::Idle => bail!("{STANDSTILL}"),
        }
    }
}

/// The outcome of the elves' weakest win without a loss.
#[aoc(day15, part2, plain)]
pub fn part2_plain(map: &Map) -> Result<u64> {
    let mut budget = MOST_SEARCHING;
    // With more than that, one blow still kills.
    for power in POWER + 1..=HIT_POINTS {
        let mut battle = Battle::new(map, power);
        if battle.is_clean_win(&mut budget)? {
            return Ok(battle.full_rounds * battle.hit_points());
        }
    }
    bail!("{NO_CLEAN_WIN}")
}

/// Part 1, tuned.
#[aoc(day15, part1)]
pub fn part1(map: &Map) -> Result<u64> {
    fast::outcome(map)
}

/// Part 2, tuned.
#[aoc(day15, part2)]
pub fn part2(map: &Map) -> Result<u64> {
    Ok(fast::clean_win(map)?.1)
}

day!(
    2018, 15, "Beverage Bandits",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
