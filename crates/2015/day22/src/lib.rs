//! # [Wizard Simulator 20XX](https://adventofcode.com/2015/day/22)
//!
//! You fight a boss with five spells, three of which go on working for some turns. What is the
//! least mana that wins? And the least if you lose a hit point at the start of each of your turns?
//!
//! **Search the states of the duel, cheapest first, counting on poison's price for the damage that
//! is still to do.** No spell does damage more cheaply, so that guess is never too high, even with
//! the recharges that it would take to afford it.
//!
//! Techniques: A* search, simulation.
//!
//! Limits: the boss's numbers are at most 1,000, and the search sees at most 4 million states.
//! Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search::a_star;
use advent_puzzle::prelude::*;

const LARGEST_STAT: i16 = 1000;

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

    /// Poison does 18 damage for 173 mana, and what is under way is paid for.
    fn least_mana_to_go(&self) -> u64 {
        let for_damage = (self.boss - 3 * i16::from(self.poison)).max(0) as u64 * 173 / 18;
        let funds = u64::from(self.mana) + 101 * u64::from(self.recharge);
        let recharges = for_damage.saturating_sub(funds).div_ceil(5 * 101 - 229);
        for_damage + 229 * recharges
    }
}

/// `toll` is the hit points that you lose as each of your turns starts.
fn least_mana(boss: &Boss, toll: i16) -> Result<u64> {
    let start = Duel {
        hit_points: 50 - toll,
        mana: 500,
        boss: boss.hit_points,
        shield: 0,
        poison: 0,
        recharge: 0,
    };
    let casts = |&duel: &Duel| {
        let cast =
            move |spell: (Spell, u16)| Some((duel.after(spell, boss, toll)?, spell.1.into()));
        PRICES.into_iter().filter_map(cast)
    };
    let route = a_star(start, casts, Duel::least_mana_to_go, Duel::is_won).map_err(Error::other)?;
    Ok(route.ok_or("no spells can beat the boss")?.cost)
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
#[aoc(day22, part1)]
pub fn part1(boss: &Boss) -> Result<u64> {
    least_mana(boss, 0)
}

/// The least that wins in hard mode.
#[aoc(day22, part2)]
pub fn part2(boss: &Boss) -> Result<u64> {
    least_mana(boss, 1)
}

day!(2015, 22, "Wizard Simulator 20XX");
