//! Groups of particles that are aimed to collide within forty ticks, and as many strays.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Particle, fast, parse, part1};

const PARTICLES: usize = 1000;

fn line(axes: [[i64; 3]; 3]) -> String {
    let vector = |index: usize| axes.iter().map(|axis| axis[index]).join(",");
    format!("p=<{}>, v=<{}>, a=<{}>", vector(0), vector(1), vector(2))
}

/// Never so gentle as that of the particle that is meant to stay nearest.
fn acceleration(rng: &mut Rng) -> [i64; 3] {
    loop {
        let acceleration = [(); 3].map(|()| rng.i64(-15..=15));
        if acceleration.iter().map(|axis| axis.abs()).sum::<i64>() > 4 {
            return acceleration;
        }
    }
}

fn stray(rng: &mut Rng, acceleration: [i64; 3]) -> String {
    line(acceleration.map(|a| [rng.i64(-3000..=3000), rng.i64(-150..=150), a]))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut lines = Vec::new();
    while lines.len() < PARTICLES * scale / 2 {
        let (time, place) = (rng.i64(10..40), [(); 3].map(|()| rng.i64(-50..=50)));
        for _ in 0..rng.u8(2..=10) {
            let acceleration = acceleration(rng);
            lines.push(line([0, 1, 2].map(|axis| {
                let (v, a) = (rng.i64(-100..=100), acceleration[axis]);
                [place[axis] - v * time - a * time * (time + 1) / 2, v, a]
            })));
        }
    }
    while lines.len() + 2 < PARTICLES * scale {
        let acceleration = acceleration(rng);
        lines.push(stray(rng, acceleration));
    }
    // Two share the least acceleration. The faster starts against it, and so ends up nearer.
    let nearest = [(rng.i64(-20..=20), 0), (rng.i64(90..=150), -1), (rng.i64(-20..=20), 0)];
    let rival = [(rng.i64(5..30), 1), (rng.i64(-15..=15), 0), (rng.i64(-15..=15), 0)];
    for motion in [nearest, rival] {
        let particle = line(motion.map(|(v, a)| [rng.i64(-3000..=3000), v, a]));
        lines.insert(rng.usize(..=lines.len()), particle);
    }
    lines.join("\n")
}

/// A few particles, most of them on the x axis, so that they often meet.
pub fn small(rng: &mut Rng) -> String {
    let particle = |rng: &mut Rng| {
        let aside = if rng.u8(..4) == 0 { [(); 3].map(|()| rng.i64(-1..=1)) } else { [0; 3] };
        line([[6, 3, 1].map(|most| rng.i64(-most..=most)), aside, [0; 3]])
    };
    loop {
        let input = (0..rng.u8(3..=5)).map(|_| particle(rng)).join("\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether a thousand ticks settle part 1, and particles meet only in ticks 1 to 100.
pub fn is_realistic(input: &str) -> bool {
    let late_distance = |particle: &Particle| -> i64 {
        particle.0.iter().map(|[a, b, c]| (a * 1_000_000 + b * 1000 + c).abs()).sum()
    };
    parse(input).is_ok_and(|swarm| {
        let mut meetings =
            fast::pairs(&swarm).filter_map(|[a, b]| swarm[a].first_meeting(&swarm[b]));
        part1(&swarm).ok() == swarm.iter().map(late_distance).position_min()
            && meetings.all(|time| (1..=100).contains(&time))
    })
}
