//! Six shapes, and regions that have either a box for each present or slightly too few cells.

use std::ops::RangeInclusive;

use advent_puzzle::Rng;
use itertools::Itertools;

const SHAPES: [&str; 6] = [
    "#..\n###\n..#",
    "###\n#..\n###",
    "##.\n###\n.##",
    ".#.\n###\n#.#",
    "###\n.##\n.##",
    "#.#\n###\n#.#",
];

fn farm(rng: &mut Rng, regions: usize, sides: RangeInclusive<usize>) -> String {
    let region = |_| {
        let (width, height, is_roomy) =
            (rng.usize(sides.clone()), rng.usize(sides.clone()), rng.bool());
        let (mut counts, mut presents, mut cells) = ([0; SHAPES.len()], 0, 0);
        while if is_roomy { presents < (width / 3) * (height / 3) } else { cells <= width * height }
        {
            let shape = rng.usize(..SHAPES.len());
            counts[shape] += 1;
            (presents, cells) = (presents + 1, cells + SHAPES[shape].matches('#').count());
        }
        format!("{width}x{height}: {}", counts.iter().join(" "))
    };
    let shapes = SHAPES.iter().enumerate().map(|(number, shape)| format!("{number}:\n{shape}"));
    format!("{}\n\n{}\n", { shapes }.join("\n\n"), (0..regions).map(region).join("\n"))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    farm(rng, 1000 * scale, 35..=50)
}

pub fn small(rng: &mut Rng) -> String {
    let regions = rng.usize(1..=3);
    farm(rng, regions, 3..=8)
}

/// Whether there are six shapes of 3 by 3, and the bounds decide every region.
pub fn is_realistic(input: &str) -> bool {
    crate::parse(input).is_ok_and(|farm| {
        farm.shapes.len() == SHAPES.len()
            && farm.shapes.iter().all(|it| (it.picture.width(), it.picture.height()) == (3, 3))
            && farm.regions.iter().all(|region| farm.by_bounds(region).is_some())
    })
}
