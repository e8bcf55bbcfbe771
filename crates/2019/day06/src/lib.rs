//! # [Universal Orbit Map](https://adventofcode.com/2019/day/6)
//!
//! Each object orbits one other. Part 1 counts the orbits, direct and indirect, and part 2 the
//! transfers from what you orbit to what Santa does.
//!
//! **The map is a tree, so an object has as many orbits as its depth, and the way between two goes
//! through their nearest common ancestor.** Each depth is worked out once, from the centre's.
//!
//! Techniques: graphs, dynamic programming, hashing.
//!
//! Limits: none but the size of a file.

mod sample;
#[cfg(test)]
mod tests;

use std::iter::successors;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

/// The objects, by number.
pub struct Map {
    centres: Vec<Option<usize>>,
    depths: Vec<usize>,
    you: Option<usize>,
    santa: Option<usize>,
}

/// How far each object is from one that orbits nothing, or else an object that orbits itself.
fn depths(centres: &[Option<usize>]) -> Result<Vec<usize>, usize> {
    let (mut depths, mut chain) = (vec![0; centres.len()], Vec::new());
    for mut object in 0..centres.len() {
        while let (0, Some(centre)) = (depths[object], centres[object]) {
            if chain.len() == centres.len() {
                return Err(object);
            }
            chain.push(object);
            object = centre;
        }
        while let Some(satellite) = chain.pop() {
            (depths[satellite], object) = (depths[object] + 1, satellite);
        }
    }
    Ok(depths)
}

/// Reads one orbit a line.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Map> {
    let name = || run_of("a name", |byte| byte.is_ascii_alphanumeric());
    let orbits = parse_all(lines(separated_pair(name(), literal(")"), name())), input)?;
    let (mut names, mut centres) = (Names::with_capacity(orbits.len() + 1), Vec::new());
    let fault = |name, what| Error::new(format!("`{name}` {what}")).at_fragment(input, name);
    for (centre, name) in orbits {
        let (centre, satellite) = (names.intern(centre), names.intern(name));
        centres.resize(names.len(), None);
        if centres[satellite].replace(centre).is_some() {
            return Err(fault(name, "already has an orbit"));
        }
    }
    let depths = depths(&centres).map_err(|object| fault(names.name(object), "orbits itself"))?;
    Ok(Map { centres, depths, you: names.get(&"YOU"), santa: names.get(&"SAN") })
}

/// The number of direct and indirect orbits.
#[aoc(day6, part1)]
pub fn part1(map: &Map) -> u64 {
    map.depths.iter().map(|&depth| depth as u64).sum()
}

/// The fewest transfers from your centre to Santa's.
#[aoc(day6, part2)]
pub fn part2(map: &Map) -> Result<usize> {
    let centres = |object: Option<usize>| -> Vec<_> {
        successors(object, |&object| map.centres[object]).skip(1).collect()
    };
    let (yours, santas) = (centres(map.you), centres(map.santa));
    ensure!(!yours.is_empty() && !santas.is_empty(), "`YOU` and `SAN` must both be in orbit");
    let shared = yours.iter().rev().zip(santas.iter().rev()).take_while(|(a, b)| a == b).count();
    ensure!(shared > 0, "no transfers lead from `YOU` to `SAN`");
    Ok(yours.len() + santas.len() - 2 * shared)
}

day!(
    2019, 6, "Universal Orbit Map",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
