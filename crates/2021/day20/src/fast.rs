//! Keeps only the pixels that differ from the background, a bit for each.
//!
//! Everything outside them is then 0 whatever the background is, and they follow a table of their
//! own for each background.

use advent_automata::bit_grid::Table;
use advent_puzzle::Result;

use crate::{SQUARES, Scan, endless_light};

/// The steps that the details are given room for at a time.
const MARGIN: usize = 4;

pub fn lit_after(Scan { algorithm, lit }: &Scan, steps: usize) -> Result<usize> {
    let on_background = [0, SQUARES - 1].map(|background| {
        let lights_background = algorithm[background];
        (
            Table::new(|square| algorithm[square ^ background] != lights_background),
            lights_background,
        )
    });
    let (mut details, mut background) = (lit.clone(), false);
    for step in 0..steps {
        if step % MARGIN == 0 {
            details = details.framed(MARGIN);
        }
        let (table, lights_background) = &on_background[usize::from(background)];
        (details, background) = (table.step(&details), *lights_background);
    }
    if background { Err(endless_light(steps)) } else { Ok(details.population()) }
}
