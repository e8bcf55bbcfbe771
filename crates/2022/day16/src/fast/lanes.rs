//! The hopeful guess, for sixteen valves at once, with a lane for each that could be opened next.
//!
//! At best the fastest valves come after it, each after the least delay. No valve can run longer
//! than if we went straight to it, so the minutes that it cannot use pass to slower ones.

use advent_algo::ones;
use advent_kernels::simd::{self, *};

use super::{Route, Volcano};
use crate::Valves;

const LANES: usize = 16;

/// Sixteen working valves. A spare lane is never in reach.
pub struct Batch {
    rates: [u32; LANES],
    /// The delays to these from each place.
    to: Vec<[u32; LANES]>,
    /// The delays from these to each other valve.
    from: Vec<[u32; LANES]>,
}

pub fn batches(rates: &[u32], delays: &[Vec<u32>]) -> Vec<Batch> {
    let batch = |first| {
        let lanes = |value: &dyn Fn(usize) -> u32| {
            std::array::from_fn(
                |lane| if first + lane < rates.len() { value(first + lane) } else { 0 },
            )
        };
        // A valve that has just been opened is out of its own reach.
        let between = |from: usize, to: usize| if from == to { u32::MAX } else { delays[from][to] };
        Batch {
            rates: lanes(&|valve| rates[valve]),
            to: delays.iter().map(|row| lanes(&|valve| row[valve])).collect(),
            from: (0..rates.len()).map(|other| lanes(&|valve| between(valve, other))).collect(),
        }
    };
    (0..rates.len()).step_by(LANES).map(batch).collect()
}

/// The valves to open next that leave a hope of more than `floor`.
pub fn promising(volcano: &Volcano, route: Route, floor: u32) -> Valves {
    dispatch!(simd::level(), simd => promising_with(simd, volcano, route, floor))
}

#[inline(always)]
fn promising_with<S: Simd>(simd: S, volcano: &Volcano, route: Route, floor: u32) -> Valves {
    let choices = route.closed & volcano.in_reach[route.at][route.minutes as usize];
    let mut promising = 0;
    for (index, batch) in volcano.batches.iter().enumerate() {
        let delays = u32x16::from_slice(simd, &batch.to[route.at]);
        let left = u32x16::splat(simd, route.minutes).max(delays) - delays;
        let mut hopes = u32x16::from_slice(simd, &batch.rates) * left + route.released;
        let (mut minutes, mut spare) = (left, u32x16::splat(simd, 0));
        for valve in ones(choices) {
            let delays = u32x16::from_slice(simd, &batch.from[valve]);
            let is_near = delays.simd_lt(left);
            minutes =
                is_near.select(minutes.max(volcano.least_delay) - volcano.least_delay, minutes);
            spare = is_near.select(spare + minutes, spare);
            let running = spare.min(left.max(delays) - delays);
            spare -= running;
            hopes += running * volcano.rates[valve];
        }
        promising |= hopes.simd_gt(floor).to_bitmask() << (index * LANES);
    }
    promising & choices
}
