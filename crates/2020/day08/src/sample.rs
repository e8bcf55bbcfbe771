//! Short blocks that each end in a jump. Some form a route to the end, which is then broken in one
//! place, and the rest lead back into the route before that place.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1};

const BLOCKS: usize = 210;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let blocks = BLOCKS * scale;
    let ends = (0..=blocks).map(|block| if block == 0 { 0 } else { rng.isize(2..=4) });
    let starts = ends
        .scan(0, |start, length| {
            *start += length;
            Some(*start)
        })
        .collect_vec();

    // Only even blocks are on the route, so that falling through a jump lands on a decoy.
    let mut route = (2..blocks).step_by(2).collect_vec();
    rng.shuffle(&mut route);
    route.insert(0, 0);
    route.push(blocks);
    let broken = rng.usize(route.len() * 6 / 10..route.len() * 8 / 10);
    let doomed = |rng: &mut Rng| starts[route[rng.usize(..broken)]];
    let mut targets = (0..blocks).map(|_| doomed(rng)).collect_vec();
    for (&block, &next) in route.iter().tuple_windows() {
        targets[block] = starts[next];
    }

    let mut code = Vec::new();
    for (block, target) in targets.into_iter().enumerate() {
        let last = starts[block + 1] - 1;
        for at in starts[block]..last {
            code.push(match rng.u8(..5) {
                _ if block == route[broken] && at == starts[block] => {
                    format!("jmp {:+}", doomed(rng) - at)
                }
                0 => format!("nop {:+}", doomed(rng) - at),
                _ => format!("acc {:+}", rng.i8(-19..=50)),
            });
        }
        code.push(format!("jmp {:+}", target - last));
    }
    code.join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let length = rng.i8(4..=8);
        let line = |at: i8| match rng.u8(..5) {
            0 | 1 => format!("acc {:+}", rng.i8(-5..=9)),
            2 => format!("nop {:+}", rng.i8(0..=length) - at),
            _ => format!("jmp {:+}", rng.i8(0..=length) - at),
        };
        let input = (0..length).map(line).join("\n");
        if input.contains("acc") && !input.contains("jmp +0") && is_realistic(&input) {
            return input;
        }
    }
}

/// Whether numbers have signs, the program loops, exactly one swap ends it, and none throws it out.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all(|line| line.contains(['+', '-']))
        && parse(input).is_ok_and(|program| {
            let end = program.0.len();
            let stops = (0..end).map(|swap| program.run(Some(swap)).last.at);
            part1(&program).is_ok() && stops.filter(|&at| at >= end).eq([end])
        })
}
