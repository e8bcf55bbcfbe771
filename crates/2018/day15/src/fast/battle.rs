//! A round, with a table of who stands where.

use advent_grid::Grid;
use advent_puzzle::prelude::*;

use super::cave::Cave;
use crate::{HIT_POINTS, POWER, Race, Round};

pub const MOST_EFFORT: usize = 1_000_000_000;
pub const TOO_MUCH_EFFORT: &str = "the battle needs too much searching";

#[derive(Clone, Copy)]
struct Unit {
    race: Race,
    square: usize,
    hit_points: u32,
}

pub struct Battle {
    pub cave: Cave,
    units: Vec<Unit>,
    rounds: u64,
    /// For each race, the index of the unit on each square.
    occupants: [Vec<Option<u16>>; 2],
    counts: [usize; 2],
    powers: [u32; 2],
}

impl Battle {
    pub fn new(map: &Grid<u8>, elf_power: u32) -> Self {
        let cave = Cave::new(map);
        let units_of = |symbol, race| {
            let squares = map.find_all(move |&cell| cell == symbol).map(|at| cave.square(at));
            squares.map(|square| Unit { race, square, hit_points: HIT_POINTS }).collect::<Vec<_>>()
        };
        let armies = [units_of(b'E', Race::Elf), units_of(b'G', Race::Goblin)];
        Self {
            counts: armies.each_ref().map(Vec::len),
            units: armies.concat(),
            occupants: [(); 2].map(|()| vec![None; cave.squares()]),
            cave,
            rounds: 0,
            powers: [elf_power, POWER],
        }
    }

    pub fn count(&self, race: Race) -> usize {
        self.counts[race as usize]
    }

    pub fn outcome(&self) -> u64 {
        self.rounds * self.units.iter().map(|unit| u64::from(unit.hit_points)).sum::<u64>()
    }

    /// The weakest unit of race `enemy` that is next to `square`.
    fn victim(&self, square: usize, enemy: usize) -> Option<usize> {
        let near = self.cave.neighbours(square).into_iter();
        let enemies = near.filter_map(|next| self.occupants[enemy][next].map(usize::from));
        enemies.min_by_key(|&index| self.units[index].hit_points)
    }

    pub fn round(&mut self) -> Result<Round> {
        self.units.retain(|unit| unit.hit_points > 0);
        self.units.sort_unstable_by_key(|unit| unit.square);
        for (index, unit) in self.units.iter().enumerate() {
            self.occupants[unit.race as usize][unit.square] = Some(index as u16);
        }
        let mut round = Round::Idle;
        for index in 0..self.units.len() {
            ensure!(self.cave.effort <= MOST_EFFORT, "{TOO_MUCH_EFFORT}");
            let Unit { race, square, hit_points: 1.. } = self.units[index] else { continue };
            let (own, enemy) = (race as usize, 1 - race as usize);
            if self.counts[enemy] == 0 {
                return Ok(Round::Last);
            }
            let mut victim = self.victim(square, enemy);
            if victim.is_none()
                && let Some(next) = self.cave.advance(square, race)
            {
                self.occupants[own].swap(square, next);
                self.units[index].square = next;
                (victim, round) = (self.victim(next, enemy), Round::Fought);
            }
            if let Some(victim) = victim.map(|victim| &mut self.units[victim]) {
                round = Round::Fought;
                victim.hit_points = victim.hit_points.saturating_sub(self.powers[own]);
                if victim.hit_points == 0 {
                    self.occupants[enemy][victim.square] = None;
                    self.cave.toggle(victim.square, victim.race);
                    self.counts[enemy] -= 1;
                }
            }
        }
        self.rounds += 1;
        Ok(round)
    }
}
