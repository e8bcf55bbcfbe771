//! The code that the docs of earlier releases show. Players have copied it, so it is never edited to
//! suit a change. This file is the day of "Writing a day".

#[cfg(doctest)]
#[doc = include_str!("libraries.md")]
mod libraries {}
#[cfg(test)]
mod names;
mod sample {
    pub fn generate(rng: &mut advent_puzzle::Rng, _: usize) -> String {
        rng.u8(..).to_string()
    }
}

use advent_puzzle::prelude::*;

const LIGHTEST: Param<u32> = Param::new("lightest", 50, 0..=1000);

/// The weights of the parcels on one sleigh.
pub struct Sleigh(Vec<u32>);

/// Reads a paragraph of weights for each sleigh.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Vec<Sleigh>> {
    parse_all(paragraphs(lines(number).map(Sleigh)), input)
}

/// How many parcels are heavy.
#[aoc(day1, part1)]
pub fn part1(sleighs: &[Sleigh]) -> usize {
    let lightest = LIGHTEST.get();
    sleighs.iter().flat_map(|sleigh| &sleigh.0).filter(|&&weight| weight >= lightest).count()
}

day!(2030, 1, "Parcels", params: &[&LIGHTEST]);

#[test]
fn the_day_runs_and_its_parameter_can_be_changed() {
    let count = || DAY.prepare("4\n60\n\n50").unwrap().unwrap().solve(advent_puzzle::Part::One);
    assert_eq!(count().unwrap(), "2");
    assert_eq!(LIGHTEST.with(4, count).unwrap(), "3");
}
