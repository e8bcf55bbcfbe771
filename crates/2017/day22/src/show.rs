//! Infected nodes are green, weakened ones blue and flagged ones red. The carrier is white.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Node, Outbreak, STEPS, Virus, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mut outbreak = Outbreak::new(&parse(input)?);
    let (virus, bursts) =
        [(Virus::Original, STEPS.part1()), (Virus::Evolved, STEPS.part2())][part.index()];
    film.captions("Burst", "infection(s)");
    let mut infections = 0;
    film.frame(0, infections, || draw(&outbreak))?;
    for burst in 1..=bursts {
        infections += u32::from(outbreak.burst(virus));
        film.frame(burst.into(), infections, || draw(&outbreak))?;
    }
    Ok(())
}

fn draw(outbreak: &Outbreak) -> Picture {
    let picture =
        outbreak.nodes.iter().fold(Picture::squares(Colour::Dark), |picture, (point, node)| {
            match node {
                Node::Clean => picture,
                Node::Weakened => picture.mark(Colour::Blue, [point]),
                Node::Infected => picture.mark(Colour::Green, [point]),
                Node::Flagged => picture.mark(Colour::Red, [point]),
            }
        });
    picture.mark(Colour::White, [outbreak.carrier])
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let map = parse(input).unwrap();
            let last = last_frame(&DAY, input, Part::One);
            assert_eq!((last.cells(Colour::White), last.count), (1, part1(&map).to_string()));

            STEPS.with(1234, || {
                let last = last_frame(&DAY, input, Part::Two);
                assert_eq!((last.step, last.count), (1234, part2(&map).to_string()));
            });
        });
    }
}
