//! Light spreads in red behind a white front. Grey mirrors and blue splitters turn gold when lit.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use itertools::Itertools;

use crate::parse;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let contraption = parse(input)?;
    let tried = if part == Part::One { 1 } else { usize::MAX };
    let best =
        contraption.entrances().zip(contraption.lit()).take(tried).max_by_key(|&(_, lit)| lit);
    let mut map = contraption.tiles.map(|tile| match tile {
        b'.' => Colour::Dark,
        b'|' | b'-' => Colour::Blue,
        _ => Colour::Grey,
    });
    let mut count = 0;
    film.captions("Step", "tile(s) lit");
    let beams = best.iter().flat_map(|&(entrance, _)| contraption.shine(entrance));
    let first_visits = beams.map(|((at, _), step)| (at, step)).unique_by(|&(at, _)| at);
    for (step, visits) in &first_visits.chunk_by(|&(_, step)| step) {
        let front = visits.map(|(at, _)| at).collect_vec();
        count += front.len();
        film.frame(step, count, || {
            Picture::grid(map.clone()).mark(Colour::White, front.iter().copied())
        })?;
        for at in front {
            map[at] = if contraption.tiles[at] == b'.' { Colour::Red } else { Colour::Gold };
        }
    }
    Ok(())
}
