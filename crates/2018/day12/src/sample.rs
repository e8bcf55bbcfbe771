//! Random notes and pots, drawn again until the plants settle and drift right as real ones do.

use std::array;
use std::ops::Range;

use advent_automata::cycle;
use advent_puzzle::Rng;

use crate::fast::{Notes, Plants};
use crate::parse;

const POTS: usize = 100;
/// When a real row has settled.
const GENERATIONS: Range<usize> = 85..200;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    loop {
        let grows = random_notes(rng);
        // A short row weeds out most notes cheaply, and a longer one may take longer to settle.
        let mut pots = random_row(rng, POTS);
        if !settles(&pots, grows, GENERATIONS, 10) {
            continue;
        }
        if scale > 1 {
            pots = random_row(rng, POTS * scale);
            if !settles(&pots, grows, GENERATIONS.start..GENERATIONS.end + 50 * scale, 10) {
                continue;
            }
        }
        return describe(rng, &pots, grows);
    }
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let (grows, pots) = (random_notes(rng), random_row(rng, 8));
        if settles(&pots, grows, 2..30, 1) {
            return describe(rng, &pots, grows);
        }
    }
}

/// Whether all 32 notes are there, and some plants soon keep one shape from each generation to the
/// next.
pub fn is_realistic(input: &str) -> bool {
    let Ok(tunnel) = parse(input) else { return false };
    let settled = cycle::settle(tunnel.shape, 500, |shape| shape.spread(&tunnel.notes).0);
    input.matches("=>").count() == 32 && settled.is_ok_and(|(shape, _)| !shape.0.is_empty())
}

/// Nothing grows in an empty stretch, or two pots to the left of everything.
fn random_notes(rng: &mut Rng) -> [bool; 32] {
    array::from_fn(|pattern| pattern > 1 && rng.bool())
}

fn random_row(rng: &mut Rng, pots: usize) -> Vec<bool> {
    (0..pots).map(|pot| pot == 0 || rng.bool()).collect()
}

fn describe(rng: &mut Rng, pots: &[bool], grows: [bool; 32]) -> String {
    let symbol = |plant: bool| if plant { '#' } else { '.' };
    let note = |pattern: usize| {
        let five: String = (0..5).rev().map(|bit| symbol(pattern >> bit & 1 == 1)).collect();
        format!("{five} => {}", symbol(grows[pattern]))
    };
    let mut lines: [String; 32] = array::from_fn(note);
    rng.shuffle(&mut lines);
    let row: String = pots.iter().copied().map(symbol).collect();
    format!("initial state: {row}\n\n{}", lines.join("\n"))
}

/// Whether `fewest` plants or more come to move one pot right each generation, and never stray far
/// left.
fn settles(pots: &[bool], grows: [bool; 32], generations: Range<usize>, fewest: usize) -> bool {
    let (notes, (mut plants, mut first_pot)) = (Notes::new(grows), Plants::new(pots));
    for generation in 0..generations.end {
        let (next, moved) = plants.spread(&notes);
        first_pot += moved;
        if next == plants || first_pot < -5 {
            let is_real = moved == 1 && generation >= generations.start;
            return next == plants && is_real && plants.pots().count() >= fewest;
        }
        plants = next;
    }
    false
}
