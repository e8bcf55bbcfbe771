//! The child's trail in blue, and in gold the straight way from home to the hexagon that counts.

use advent_grid::hex::{Hex, Orientation};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{from_home, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let path = parse(input)?;
    film.captions("Step", ["from home", "from home at the furthest"][part.index()]);
    let (mut trail, mut goal) = (Vec::new(), Hex::ORIGIN);
    for (step, child) in (0..).zip([Hex::ORIGIN].into_iter().chain(path.walk())) {
        trail.push(child);
        if part == Part::One || from_home(child) > from_home(goal) {
            goal = child;
        }
        film.frame(step, from_home(goal), || {
            Picture::hexes(Orientation::Flat, Colour::Dark)
                .mark_hexes(Colour::Blue, trail.iter().copied())
                .mark_hexes(Colour::Green, [child])
                .mark_hexes(Colour::Gold, Hex::ORIGIN.line_to(goal))
                .mark_hexes(Colour::White, [Hex::ORIGIN])
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let input = input.trim_end();
            let path = parse(input).unwrap();
            for (part, answer) in [(Part::One, part1(&path)), (Part::Two, part2(&path))] {
                let last = last_frame(&DAY, input, part);
                assert_eq!(last.step as usize, input.split(',').count());
                assert_eq!(
                    (last.cells(Colour::Gold) as u64, last.count),
                    (answer, answer.to_string())
                );
            }
        });
    }
}
