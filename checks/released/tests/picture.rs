//! "A picture for your own day", as released, around a made-up day in the long form of `day!`.

use advent_grid::Point;
use advent_puzzle::prelude::*;

mod show {
    use advent_puzzle::show::{Colour, Film, Picture};
    use advent_puzzle::{Part, Result};

    pub fn frames(input: &str, _: Part, film: &mut Film) -> Result<()> {
        let mut cave = crate::parse(input)?;
        film.captions("Second", "grain(s) of sand");
        for second in 0..=500 {
            film.frame(second, cave.sand.len(), || {
                Picture::squares(Colour::Dark).mark(Colour::Gold, cave.sand.iter().copied())
            })?;
            cave.step();
        }
        Ok(())
    }
}

struct Cave {
    sand: Vec<Point>,
}

impl Cave {
    fn step(&mut self) {
        self.sand.push(Point::new(self.sand.len() as i64, 0));
    }
}

#[aoc_generator(day1)]
fn parse(input: &str) -> Result<Cave> {
    Ok(Cave { sand: vec![Point::ORIGIN; parse_all(number, input)?] })
}

#[aoc(day1, part1)]
fn part1(cave: &Cave) -> usize {
    cave.sand.len()
}

day! {
    year: 2030,
    day: 1,
    title: "Sand",
    direct: parse => [part1],
    show: show::frames,
    trim_lines: false,
}

#[test]
fn the_last_frame_has_every_grain() {
    let last = advent_puzzle::testing::last_frame(&DAY, "2", advent_puzzle::Part::One);
    assert_eq!(last.count, "502");
}
