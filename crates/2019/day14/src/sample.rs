//! Six tiers of chemicals. Each is made from the tiers below, and all go into the fuel in the end.

use advent_puzzle::Rng;
use itertools::Itertools;

const TIERS: usize = 6;
const CONSONANTS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let tier = 10 * scale;
    let name = || (0..rng.usize(4..6)).map(|_| char::from(CONSONANTS[rng.usize(..20)])).collect();
    let names: Vec<String> = std::iter::repeat_with(name).unique().take(TIERS * tier).collect();
    let (mut reactions, mut is_used) = (Vec::new(), vec![false; names.len()]);
    for (index, product) in names.iter().enumerate() {
        let ingredients = if index < tier {
            format!("{} ORE", rng.u8(100..200))
        } else {
            let chosen = rng.usize(1..=4);
            let chosen = rng.choose_multiple(0..index / tier * tier, chosen);
            let mut amounts = chosen.into_iter().map(|ingredient| {
                is_used[ingredient] = true;
                let most = rng.u8(1..20);
                format!("{} {}", rng.u8(1..=most), names[ingredient])
            });
            amounts.join(", ")
        };
        reactions.push(format!("{ingredients} => {} {product}", rng.u8(1..10)));
    }
    let unused = names.iter().zip(is_used).filter(|(_, is_used)| !is_used);
    let ingredients = unused.map(|(name, _)| format!("{} {name}", rng.u8(1..30))).join(", ");
    reactions.push(format!("{ingredients} => 1 FUEL"));
    rng.shuffle(&mut reactions);
    reactions.join("\n")
}

/// A few chemicals with small batches, so that leftovers are often shared.
pub fn small(rng: &mut Rng) -> String {
    let mut names = ["K", "L", "M", "N"][..rng.usize(2..=4)].to_vec();
    names.push("FUEL");
    let mut reactions = vec![format!("{} ORE => {} K", rng.u8(2..10), rng.u8(2..6))];
    for (made, product) in names.iter().enumerate().skip(1) {
        let other = names[rng.usize(..made)];
        let ingredients = [names[made - 1], other].into_iter().unique();
        let amounts = ingredients.map(|name| format!("{} {name}", rng.u8(1..6))).join(", ");
        let batch = if *product == "FUEL" { 1 } else { rng.u8(1..6) };
        reactions.push(format!("{amounts} => {batch} {product}"));
    }
    rng.shuffle(&mut reactions);
    reactions.join("\n")
}

/// Whether fuel is made one at a time, and ore is only ever used by itself.
pub fn is_realistic(input: &str) -> bool {
    input.contains("=> 1 FUEL")
        && input.lines().all(|line| !line.contains("ORE") || !line.contains(','))
}
