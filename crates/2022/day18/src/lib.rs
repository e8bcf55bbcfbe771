//! # [Boiling Boulders](https://adventofcode.com/2022/day/18)
//!
//! A droplet of lava is made of cubes. How many faces touch no other cube, and how many of those
//! can water reach from outside?
//!
//! **Flood a box round the droplet from one corner, and count the faces that the water touches.**
//! The box is one long row, in which a step off one side comes in at another. That does no harm,
//! since its outer layer is all water.
//!
//! Techniques: flood fill.
//!
//! Limits: coordinates fit 32 bits, and the box holds at most 2²⁵ cubes. A cube listed twice counts
//! once.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const LARGEST_BOX: u128 = 1 << 25;

#[derive(Clone, Copy, PartialEq)]
enum Cube {
    Air,
    Lava,
    Water,
}

/// A box with a layer of air all round the lava.
pub struct Droplet {
    cubes: Vec<Cube>,
    lava: Vec<usize>,
    /// From a cube to its six neighbours.
    steps: [isize; 6],
}

impl Droplet {
    fn faces_touching(&self, cubes: &[Cube], kind: Cube) -> usize {
        let touches = |at: usize, step| cubes[at.wrapping_add_signed(step)] == kind;
        self.lava
            .iter()
            .map(|&at| self.steps.iter().filter(|&&step| touches(at, step)).count())
            .sum()
    }
}

/// Reads one cube a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Droplet> {
    let cube = (number::<i32>, literal(","), number, literal(","), number);
    let places = parse_all(lines(cube.map(|(x, _, y, _, z)| [x, y, z])), input)?;
    let low = [0, 1, 2].map(|axis| places.iter().fold(i32::MAX, |low, at| low.min(at[axis])));
    let offset = |at: &[i32; 3], axis: usize| at[axis].abs_diff(low[axis]) as usize + 1;
    let sides =
        [0, 1, 2].map(|axis| places.iter().map(|at| offset(at, axis)).fold(0, usize::max) + 2);
    let volume: u128 = sides.iter().map(|&side| side as u128).product();
    ensure!(
        volume <= LARGEST_BOX,
        "the droplet's box holds {volume} cubes; the limit is {LARGEST_BOX}"
    );
    let (row, layer) = (sides[0], sides[0] * sides[1]);
    let mut cubes = vec![Cube::Air; volume as usize];
    let lava = (places.iter())
        .map(|at| offset(at, 0) + offset(at, 1) * row + offset(at, 2) * layer)
        .filter(|&at| std::mem::replace(&mut cubes[at], Cube::Lava) == Cube::Air)
        .collect();
    let (row, layer) = (row as isize, layer as isize);
    Ok(Droplet { cubes, lava, steps: [layer, -layer, row, -row, 1, -1] })
}

/// The faces that touch no lava.
#[aoc(day18, part1)]
pub fn part1(droplet: &Droplet) -> usize {
    droplet.faces_touching(&droplet.cubes, Cube::Air)
}

/// The faces that water reaches.
#[aoc(day18, part2)]
pub fn part2(droplet: &Droplet) -> usize {
    let (mut cubes, mut front) = (droplet.cubes.clone(), vec![0_usize]);
    while let Some(at) = front.pop() {
        for next in droplet.steps.map(|step| at.wrapping_add_signed(step)) {
            if let Some(cube @ Cube::Air) = cubes.get_mut(next) {
                *cube = Cube::Water;
                front.push(next);
            }
        }
    }
    droplet.faces_touching(&cubes, Cube::Water)
}

day!(2022, 18, "Boiling Boulders");
