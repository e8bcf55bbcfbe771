//! # [Wizard Simulator 20XX](https://adventofcode.com/2015/day/22)
//!
//! You fight a boss with five spells, three of which go on working for some turns. What is the
//! least mana that wins? And the least if you lose a hit point at the start of each of your turns?
//!
//! **Each spell is a move from one state of the duel to another, at a price, so this is a cheapest
//! route.**
//!
//! Techniques: Dijkstra, simulation, A* search.
//!
//! Limits: the boss's numbers are at most 1,000, and the search sees at most 4 million states.
//! `hit_points` and `mana` set what you start with. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search;
use advent_puzzle::prelude::*;

const LARGEST_STAT: i16 = 1000;
const HIT_POINTS: Param<i16> = Param::new("hit_points", 50, 1..=LARGEST_STAT);
const MANA: Param<u32> = Param::new("mana", 500, 0..=100_000);

const NO_WIN: &str = "no spells can beat the boss";

#[derive(Clone, Copy)]
enum Spell {
    MagicMissile,
    Drain,
    Shield,
    Poison,
    Recharge,
}

const PRICES: [(Spell, u16); 5] = [
    (Spell::MagicMissile, 53),
    (Spell::Drain, 73),
    (Spell::Shield, 113),
    (Spell::Poison, 173),
    (Spell::Recharge, 229),
];

/// Your opponent.
pub struct Boss {
    hit_points: i16,
    damage: i16,
}

/// The moment at which you choose a spell, or at which the boss has died.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Duel {
    hit_points: i16,
    mana: u32,
    boss: i16,
    /// The turns that each effect has left.
    shield: u8,
    poison: u8,
    recharge: u8,
}

impl Duel {
    /// `toll` is the hit points that you lose as each of your turns starts.
    fn new(boss: &Boss, toll: i16) -> Result<Self> {
        let (hit_points, mana) = (HIT_POINTS.get() - toll, MANA.get());
        ensure!(hit_points > 0, "you die before you can cast a spell");
        Ok(Self { hit_points, mana, boss: boss.hit_points, shield: 0, poison: 0, recharge: 0 })
    }

    fn is_won(&self) -> bool {
        self.boss <= 0
    }

    fn apply_effects(&mut self) {
        self.boss -= if self.poison > 0 { 3 } else { 0 };
        self.mana += if self.recharge > 0 { 101 } else { 0 };
        for timer in [&mut self.shield, &mut self.poison, &mut self.recharge] {
            *timer = timer.saturating_sub(1);
        }
    }

    /// Plays on to your next choice, unless you cannot cast the spell or you die.
    fn after(mut self, (spell, price): (Spell, u16), boss: &Boss, toll: i16) -> Option<Self> {
        self.mana = self.mana.checked_sub(price.into())?;
        match spell {
            Spell::MagicMissile => self.boss -= 4,
            Spell::Drain => (self.boss, self.hit_points) = (self.boss - 2, self.hit_points + 2),
            Spell::Shield if self.shield == 0 => self.shield = 6,
            Spell::Poison if self.poison == 0 => self.poison = 6,
            Spell::Recharge if self.recharge == 0 => self.recharge = 5,
            _ => return None,
        }
        let armour = if self.shield > 0 { 7 } else { 0 };
        self.apply_effects();
        if self.is_won() {
            return Some(self);
        }
        self.hit_points -= (boss.damage - armour).max(1) + toll;
        self.apply_effects();
        (self.hit_points > 0).then_some(self)
    }

    /// Where each spell that you can cast and survive leads, and its price.
    fn casts(self, boss: &Boss, toll: i16) -> impl Iterator<Item = (Self, u64)> {
        let cast =
            move |spell: (Spell, u16)| Some((self.after(spell, boss, toll)?, spell.1.into()));
        PRICES.into_iter().filter_map(cast)
    }
}

fn least_mana(boss: &Boss, toll: i16) -> Result<u64> {
    let route =
        search::cheapest(Duel::new(boss, toll)?, |duel| duel.casts(boss, toll), Duel::is_won)?;
    Ok(route.ok_or(NO_WIN)?.cost)
}

/// Reads the boss's two numbers.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Boss> {
    let hit_points = (literal("Hit Points: "), number_in(1..=LARGEST_STAT), newline);
    let damage = (literal("Damage: "), number_in(0..=LARGEST_STAT));
    let ((_, hit_points, ()), (_, damage)) = parse_all((hit_points, damage), input)?;
    Ok(Boss { hit_points, damage })
}

/// The least mana that wins.
#[aoc(day22, part1, plain)]
pub fn part1_plain(boss: &Boss) -> Result<u64> {
    least_mana(boss, 0)
}

/// The least that wins in hard mode.
#[aoc(day22, part2, plain)]
pub fn part2_plain(boss: &Boss) -> Result<u64> {
    least_mana(boss, 1)
}

/// Part 1, tuned.
#[aoc(day22, part1)]
pub fn part1(boss: &Boss) -> Result<u64> {
    fast::least_mana(boss, 0)
}

/// Part 2, tuned.
#[aoc(day22, part2)]
pub fn part2(boss: &Boss) -> Result<u64> {
    fast::least_mana(boss, 1)
}

day!(
    2015, 22, "Wizard Simulator 20XX",
    lesson: include_str!("../README.md"),
    small: sample::small,
    params: &[&HIT_POINTS, &MANA],
);
