//! The last seconds, as the lights close in on the message.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::parse;

/// Any earlier, the lights are so far apart that the message would be a speck.
const SECONDS: i64 = 8;

pub fn frames(input: &str, _: Part, film: &mut Film) -> Result<()> {
    let sky = parse(input)?;
    let last = sky.message()?.second;
    film.captions("Second", "square(s) across and down");
    for second in (last - SECONDS).max(0)..=last {
        let colour = if second == last { Colour::Gold } else { Colour::Blue };
        let draw = || Picture::squares(Colour::Dark).mark(colour, sky.at(second));
        let (height, width) = sky.size(second);
        film.frame(second as u64, height + width, draw)?;
    }
    Ok(())
}
