//! Random groups, drawn again until the infection wins and a boost turns the battle.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::armies::Side;
use crate::fast::Battle;
use crate::{Armies, parse};

/// A group's units, the hit points of each, and the damage of each.
type Strength = fn(&mut Rng, Side) -> [u32; 3];

fn winner(armies: &Armies, boost: u64) -> Option<Side> {
    Battle::new(armies, boost).fight(|_| true).ok().flatten().map(|(side, _)| side)
}

fn until_a_boost_turns_it(mut draw: impl FnMut() -> String, boost: u64) -> String {
    loop {
        let input = draw();
        if is_realistic(&input)
            && parse(&input).is_ok_and(|it| winner(&it, boost) == Some(Side::Immune))
        {
            return input;
        }
    }
}

pub fn generate(rng: &mut Rng, _: usize) -> String {
    until_a_boost_turns_it(|| armies(rng, 10), 100)
}

/// Few different numbers, so that effective powers often tie.
pub fn small(rng: &mut Rng) -> String {
    let strength: Strength = |rng, _| [2 * rng.u32(1..=4), rng.u32(3..=9), rng.u32(2..=4)];
    until_a_boost_turns_it(|| both_sides(rng, 2, strength), 10)
}

/// Whether the infection wins when there is no boost.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|armies| winner(&armies, 0) == Some(Side::Infection))
}

pub fn armies(rng: &mut Rng, groups: usize) -> String {
    both_sides(rng, groups, |rng, side| {
        let toughest = if side == Side::Immune { 12_000 } else { 55_000 };
        let (units, hit_points) = (rng.u32(100..6000), rng.u32(toughest / 8..toughest));
        [units, hit_points, 2 + rng.u32(toughest..=60_000 + toughest / 2) / units]
    })
}

fn both_sides(rng: &mut Rng, groups: usize, strength: Strength) -> String {
    let mut initiatives = (1..=2 * groups).collect_vec();
    rng.shuffle(&mut initiatives);
    let [immune, infection] = [Side::Immune, Side::Infection].map(|side| {
        let own = &initiatives[side as usize * groups..][..groups];
        own.iter().map(|&initiative| group(rng, side, strength, initiative)).join("\n")
    });
    format!("Immune System:\n{immune}\n\nInfection:\n{infection}")
}

fn group(rng: &mut Rng, side: Side, strength: Strength, initiative: usize) -> String {
    let mut kinds = ["fire", "cold", "slashing", "radiation", "bludgeoning"];
    let attack = kinds[rng.usize(..kinds.len())];
    rng.shuffle(&mut kinds);
    let mut lists = [("weak", &kinds[..rng.usize(..3)]), ("immune", &kinds[3..3 + rng.usize(..2)])];
    rng.shuffle(&mut lists);
    let lists = lists.iter().filter(|(_, kinds)| !kinds.is_empty());
    let lists = lists.map(|(name, kinds)| format!("{name} to {}", kinds.join(", "))).join("; ");
    let defences = if lists.is_empty() { lists } else { format!("({lists}) ") };
    let [units, hit_points, damage] = strength(rng, side);
    format!(
        "{units} units each with {hit_points} hit points {defences}\
         with an attack that does {damage} {attack} damage at initiative {initiative}"
    )
}
