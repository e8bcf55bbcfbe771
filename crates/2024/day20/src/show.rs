//! A white runner goes along the grey track, and the ends of its good cheats are gold. Behind it a
//! square glows with the number of those that begin there, and is dim if none does.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use itertools::Itertools;

use crate::{LONG_CHEAT, SHORT_CHEAT, leaps, parse};

const MOST_FRAMES: usize = 300;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let track = parse(input)?;
    let (race, leaps) = (track.race()?, leaps([SHORT_CHEAT, LONG_CHEAT][part.index()]));
    let squares = race.from_start.find_all(Option::is_some);
    let squares = squares.sorted_by_key(|&square| race.from_start[square]).collect_vec();
    let counts = squares.iter().map(|&at| race.good_landings(at, &leaps).count()).collect_vec();
    let most = counts.iter().copied().fold(1, usize::max);
    let mut map = track.map.map(|&tile| if tile == b'#' { Colour::Dark } else { Colour::Grey });

    film.captions("Square", "cheat(s)");
    let (stride, mut total) = (squares.len().div_ceil(MOST_FRAMES), 0);
    for (index, (&square, &count)) in squares.iter().zip(&counts).enumerate() {
        total += count;
        map[square] = Colour::Glow(if count == 0 { 1 } else { (4 + 5 * count / most) as u8 });
        if index % stride == 0 || index + 1 == squares.len() {
            film.frame(index as u64, total, || {
                let landings = race.good_landings(square, &leaps);
                Picture::grid(map.clone())
                    .mark(Colour::Gold, landings)
                    .mark(Colour::White, [square])
            })?;
        }
    }
    Ok(())
}
