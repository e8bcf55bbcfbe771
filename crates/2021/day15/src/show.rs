//! Squares glow with their risk. The search spreads over them, and the path is drawn on the map.

use std::cell::RefCell;

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{TILES, parse};

const FRAMES_A_STAGE: usize = 200;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let cave = parse(input)?.tiled(if part == Part::One { 1 } else { TILES })?;
    let settled = RefCell::new(Vec::new());
    let path = cave.safest_path(|at| settled.borrow_mut().push(at))?.points;
    let settled = settled.into_inner();
    let map = || Picture::grid(cave.0.map(|&risk| Colour::Glow(risk)));

    film.captions("Step", "square(s) settled");
    let mut step = 0;
    for count in stages(settled.len()) {
        film.frame(step, count, || map().mark(Colour::Blue, settled[..count].iter().copied()))?;
        step += 1;
    }

    // The search covers nearly everything, so it is lifted to show why the path bends.
    film.captions("Step", "in risk");
    for (step, count) in (step..).zip(stages(path.len())) {
        let risk: u64 = path[1..count].iter().map(|&at| u64::from(cave.0[at])).sum();
        film.frame(step, risk, || map().mark(Colour::Gold, path[..count].iter().copied()))?;
    }
    Ok(())
}

/// Counts that rise evenly, and end at `total`.
fn stages(total: usize) -> impl Iterator<Item = usize> {
    let stride = total.div_ceil(FRAMES_A_STAGE).max(1);
    (1..=total.div_ceil(stride)).map(move |frame| total.min(frame * stride))
}
