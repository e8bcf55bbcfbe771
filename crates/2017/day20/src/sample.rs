//! Groups of particles that are aimed to collide within forty ticks, and as many strays.

use advent_puzzle::Rng;
use itertools::Itertools;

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
    while lines.len() + 1 < PARTICLES * scale {
        let acceleration = acceleration(rng);
        lines.push(stray(rng, acceleration));
    }
    let nearest = stray(rng, [0, -1, 0]);
    lines.insert(rng.usize(..=lines.len()), nearest);
    lines.join("\n")
}
