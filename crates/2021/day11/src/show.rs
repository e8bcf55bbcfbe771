//! Octopuses glow with their energy. A wave of flashes is white as it spreads, and leaves gold.

use advent_automata::Cascade;
use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{STEPS, parse, part2};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let cavern = parse(input)?;
    let (steps, counted) = match part {
        Part::One => (STEPS, "flashes so far"),
        Part::Two => (part2(&cavern)?, "flashing"),
    };
    film.captions("Step", counted);
    let mut cascade = Cascade::new(&cavern.energies);
    film.frame(0, 0, || glowing(cascade.energies()))?;
    for step in 1..=steps {
        let earlier = if part == Part::One { cascade.flashes() } else { 0 };
        let mut flashed = Vec::new();
        for wave in cascade.next_waves() {
            let count = earlier + (flashed.len() + wave.len()) as u64;
            film.partial_frame(step, count, || mid_step(cascade.energies(), &flashed, &wave))?;
            flashed.extend(wave);
        }
        cascade.advance(1);
        film.frame(step, earlier + flashed.len() as u64, || {
            glowing(cascade.energies()).mark(Colour::Gold, flashed.iter().copied())
        })?;
    }
    Ok(())
}

fn glowing(energies: &Grid<u8>) -> Picture {
    Picture::grid(energies.map(|&energy| Colour::Glow(energy)))
}

/// The moment when `wave` flashes, given the energies before the step.
fn mid_step(before: &Grid<u8>, flashed: &[Point], wave: &[Point]) -> Picture {
    let mut energies = before.map(|energy| energy + 1);
    for neighbour in flashed.iter().flat_map(|octopus| octopus.neighbours8()) {
        if let Some(energy) = energies.get_mut(neighbour) {
            *energy += 1;
        }
    }
    glowing(&energies)
        .mark(Colour::Gold, flashed.iter().copied())
        .mark(Colour::White, wave.iter().copied())
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let cavern = parse(input).unwrap();
            assert_eq!(last_frame(&DAY, input, Part::One).count, part1(&cavern).to_string());
            let unison = last_frame(&DAY, input, Part::Two);
            assert_eq!((Ok(unison.step), unison.cells(Colour::Gold)), (part2(&cavern), 100));
        });
    }
}
