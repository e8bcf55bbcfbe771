//! Ten groups a side, drawn again until the infection wins and a boost turns the battle.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::armies::Side;
use crate::battle::Battle;
use crate::parse;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    loop {
        let input = armies(rng, 10);
        let Ok(armies) = parse(&input) else { continue };
        let winner = |boost| {
            Battle::new(&armies, boost).fight(|_| true).ok().flatten().map(|(side, _)| side)
        };
        if winner(0) == Some(Side::Infection) && winner(100) == Some(Side::Immune) {
            return input;
        }
    }
}

pub fn armies(rng: &mut Rng, groups: usize) -> String {
    let mut initiatives = (1..=2 * groups).collect_vec();
    rng.shuffle(&mut initiatives);
    let (immune, infection) = initiatives.split_at(groups);
    let immune = immune.iter().map(|&initiative| group(rng, 12_000, initiative)).join("\n");
    let infection = infection.iter().map(|&initiative| group(rng, 55_000, initiative)).join("\n");
    format!("Immune System:\n{immune}\n\nInfection:\n{infection}")
}

fn group(rng: &mut Rng, toughest: u32, initiative: usize) -> String {
    let mut kinds = ["fire", "cold", "slashing", "radiation", "bludgeoning"];
    let attack = kinds[rng.usize(..kinds.len())];
    rng.shuffle(&mut kinds);
    let mut lists = [("weak", &kinds[..rng.usize(..3)]), ("immune", &kinds[3..3 + rng.usize(..2)])];
    rng.shuffle(&mut lists);
    let lists = lists.iter().filter(|(_, kinds)| !kinds.is_empty());
    let lists = lists.map(|(name, kinds)| format!("{name} to {}", kinds.join(", "))).join("; ");
    let defences = if lists.is_empty() { lists } else { format!("({lists}) ") };
    let (units, hit_points) = (rng.u32(100..6000), rng.u32(toughest / 8..toughest));
    let damage = 2 + rng.u32(toughest..=60_000 + toughest / 2) / units;
    format!(
        "{units} units each with {hit_points} hit points {defences}\
         with an attack that does {damage} {attack} damage at initiative {initiative}"
    )
}
