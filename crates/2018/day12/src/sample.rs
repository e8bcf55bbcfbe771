//! Random notes and pots, drawn again until the plants settle and drift right as real ones do.

use std::array;
use std::ops::Range;

use advent_puzzle::Rng;

use crate::plants::{Notes, Plants};

const POTS: usize = 100;
/// When a real row has settled.
const GENERATIONS: Range<usize> = 85..200;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    loop {
        // Nothing grows in an empty stretch, or two pots to the left of everything.
        let grows: [bool; 32] = array::from_fn(|pattern| pattern > 1 && rng.bool());
        let notes = Notes::new(grows);
        // A short row weeds out most notes cheaply, and a longer one may take longer to settle.
        let mut pots = random_row(rng, POTS);
        if !settles(&pots, &notes, GENERATIONS) {
            continue;
        }
        if scale > 1 {
            pots = random_row(rng, POTS * scale);
            if !settles(&pots, &notes, GENERATIONS.start..GENERATIONS.end + 50 * scale) {
                continue;
            }
        }
        let note = |pattern: usize| {
            let five: String = (0..5).rev().map(|bit| symbol(pattern >> bit & 1 == 1)).collect();
            format!("{five} => {}", symbol(grows[pattern]))
        };
        let mut lines: [String; 32] = array::from_fn(note);
        rng.shuffle(&mut lines);
        return format!("initial state: {pots}\n\n{}", lines.join("\n"));
    }
}

fn symbol(plant: bool) -> char {
    if plant { '#' } else { '.' }
}

fn random_row(rng: &mut Rng, pots: usize) -> String {
    (0..pots).map(|pot| symbol(pot == 0 || rng.bool())).collect()
}

/// Whether some plants come to move one pot right each generation, and never stray far left.
fn settles(pots: &str, notes: &Notes, generations: Range<usize>) -> bool {
    let (mut plants, mut first_pot) = Plants::new(pots);
    for generation in 0..generations.end {
        let (next, moved) = plants.spread(notes);
        first_pot += moved;
        if next == plants || first_pot < -5 {
            let is_real = moved == 1 && generation >= generations.start;
            return next == plants && is_real && plants.pots().count() >= 10;
        }
        plants = next;
    }
    false
}
