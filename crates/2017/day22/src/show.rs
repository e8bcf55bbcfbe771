//! Infected nodes are green, weakened ones blue and flagged ones red. The carrier is white.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Node, Outbreak, Virus, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mut outbreak = Outbreak::new(&parse(input)?);
    let (virus, bursts_a_frame) = [(Virus::Original, 1), (Virus::Evolved, 1000)][part.index()];
    film.captions("Burst", "infection(s)");
    let mut infections = 0;
    film.frame(0, infections, || draw(&outbreak))?;
    for frame in 1..=10_000 {
        infections += (0..bursts_a_frame).filter(|_| outbreak.burst(virus)).count();
        film.frame(frame * bursts_a_frame, infections, || draw(&outbreak))?;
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
    use std::ops::ControlFlow;

    use advent_puzzle::show::Frame;
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let map = parse(input).unwrap();
            let last = last_frame(&DAY, input, Part::One);
            assert_eq!(
                (last.cells(Colour::White), last.count),
                (1, part1(&map).unwrap().to_string())
            );

            // `last_frame` would walk the ten million bursts twice.
            let mut last = (0, String::new());
            let mut viewer = |frame: &Frame| {
                last = (frame.step, frame.count.to_string());
                ControlFlow::Continue(())
            };
            Film::record(&|film| frames(input, Part::Two, film), &mut viewer).unwrap();
            assert_eq!(last, (10_000_000, part2(&map).unwrap().to_string()));
        });
    }
}
