//! The guard, in white, leaves a blue trail. In part 2 the places that would trap her turn gold.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::fast::traps;
use crate::{OBSTACLE, parse};

const MOST_FRAMES: usize = 500;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let lab = parse(input)?;
    let mut route = vec![lab.start.at];
    route.extend(lab.approaches()?.iter().map(|guard| guard.ahead()));
    let (traps, counted) = match part {
        Part::One => (Vec::new(), "square(s) covered"),
        Part::Two => (traps(&lab)?, "place(s) for a trap"),
    };
    film.captions("Step", counted);
    let mut map = lab.map.map(|&tile| if tile == OBSTACLE { Colour::Grey } else { Colour::Dark });
    let (mut covered, mut found) = (0, 0);
    for (step, stretch) in (0..).zip(route.chunks(route.len().div_ceil(MOST_FRAMES))) {
        for &square in stretch {
            let is_trap = traps.get(found) == Some(&square);
            map[square] = if is_trap { Colour::Gold } else { Colour::Blue };
            (covered, found) = (covered + 1, found + usize::from(is_trap));
        }
        film.frame(step, if part == Part::One { covered } else { found }, || {
            Picture::grid(map.clone()).mark(Colour::White, stretch.last().copied())
        })?;
    }
    Ok(())
}
