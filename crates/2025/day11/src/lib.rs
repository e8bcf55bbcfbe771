//! # [Reactor](https://adventofcode.com/2025/day/11)
//!
//! Devices feed one another. Count the paths from `you` to `out`, and then those from `svr` to
//! `out` that pass both `dac` and `fft`.
//!
//! **A device's paths are the sum of those of the devices that it feeds, so one pass back from
//! `out` counts them all.** No path repeats a device, so it is enough to count paths by how many of
//! the two they pass.
//!
//! Techniques: dynamic programming, topological order.
//!
//! Limits: counts fit 128 bits. A loop is an error only if it lies between the start and `out`.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Names;
use advent_puzzle::prelude::*;

/// The devices, by number.
pub struct Rack {
    /// Each cable's end and start, in order.
    cables: Vec<(u32, u32)>,
    devices: usize,
    you: Option<usize>,
    server: Option<usize>,
    out: usize,
    stops: [Option<usize>; 2],
    paths: OnceCell<Vec<Option<Paths>>>,
}

/// The paths to `out` that pass none, one and both of the stops. They stick at `u128::MAX`.
type Paths = [u128; 3];

impl Rack {
    /// Each device's paths, or `None` if they can run into a loop.
    fn count_paths(&self) -> Vec<Option<Paths>> {
        let mut first_cable = vec![0; self.devices + 1];
        self.cables.iter().for_each(|&(to, _)| first_cable[to as usize + 1] += 1);
        (0..self.devices).for_each(|device| first_cable[device + 1] += first_cable[device]);
        let feeders = |device: usize| {
            let cables = &self.cables[first_cable[device]..first_cable[device + 1]];
            cables.iter().map(|&(_, from)| from as usize).filter(|&from| from != self.out)
        };
        // Only the cables that lead on to `out` are waited for.
        let (mut waiting, mut ready) = (vec![0; self.devices], vec![self.out]);
        while let Some(device) = ready.pop() {
            for feeder in feeders(device) {
                ready.extend((waiting[feeder] == 0).then_some(feeder));
                waiting[feeder] += 1;
            }
        }
        let mut paths = vec![[0; 3]; self.devices];
        paths[self.out][0] = 1;
        ready.push(self.out);
        while let Some(device) = ready.pop() {
            if self.stops.contains(&Some(device)) {
                paths[device].rotate_right(1);
            }
            for feeder in feeders(device) {
                paths[feeder] =
                    [0, 1, 2].map(|it| u128::saturating_add(paths[feeder][it], paths[device][it]));
                waiting[feeder] -= 1;
                ready.extend((waiting[feeder] == 0).then_some(feeder));
            }
        }
        paths
            .into_iter()
            .zip(waiting)
            .map(|(paths, waiting)| (waiting == 0).then_some(paths))
            .collect()
    }

    fn paths_from(&self, start: Option<usize>, name: &str, least_stops: usize) -> Result<u128> {
        let Some(start) = start else { bail!("there is no device `{name}`") };
        let Some(paths) = self.paths.get_or_init(|| self.count_paths())[start] else {
            bail!("there is a loop between `{name}` and `out`")
        };
        let total = paths[least_stops..].iter().copied().fold(0, u128::saturating_add);
        ensure!(total < u128::MAX, "the number of paths outgrows 128 bits");
        Ok(total)
    }
}

/// Reads one device a line, with those that it feeds.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Rack> {
    let listed = parse_all(lines((word, literal(": "), separated(" ", word))), input)?;
    let (mut names, mut cables) = (Names::with_capacity(listed.len() + 1), Vec::new());
    for &(name, ..) in &listed {
        if names.len() != names.intern(name) {
            return Err(Error::new(format!("`{name}` is listed twice")).at_fragment(input, name));
        }
    }
    for (from, (_, _, fed)) in (0..).zip(&listed) {
        cables.extend(fed.iter().map(|&name| (names.intern(name) as u32, from)));
    }
    cables.sort_unstable_by_key(|&(to, _)| to);
    let [you, server, out, dac, fft] =
        ["you", "svr", "out", "dac", "fft"].map(|name| names.get(&name));
    let out = out.ok_or("there is no device `out`")?;
    Ok(Rack {
        cables,
        devices: names.len(),
        you,
        server,
        out,
        stops: [dac, fft],
        paths: OnceCell::new(),
    })
}

/// How many paths lead from `you` to `out`.
#[aoc(day11, part1)]
pub fn part1(rack: &Rack) -> Result<u128> {
    rack.paths_from(rack.you, "you", 0)
}

/// How many paths from `svr` to `out` pass both `dac` and `fft`.
#[aoc(day11, part2)]
pub fn part2(rack: &Rack) -> Result<u128> {
    ensure!(!rack.stops.contains(&None), "part 2 needs the devices `dac` and `fft`");
    rack.paths_from(rack.server, "svr", 2)
}

day!(2025, 11, "Reactor");
