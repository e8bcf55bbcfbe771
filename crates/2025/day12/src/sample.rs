//! Six shapes, and regions that have either a box for each present or slightly too few cells.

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

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let region = |_| {
        let (width, height, is_roomy) = (rng.usize(35..=50), rng.usize(35..=50), rng.bool());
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
    format!("{}\n\n{}\n", { shapes }.join("\n\n"), (0..1000 * scale).map(region).join("\n"))
}
