//! Counts crossings in floating point, with a bound on its error. A stone with any pair within that
//! bound is done again in whole numbers. Two paths along one line are always such a pair.

use advent_kernels::simd::{self, dispatch};

use crate::{Area, Stone};

/// Far more than the relative error of the dozen roundings that go into a verdict.
const ROUNDING: f64 = 64.0 * f64::EPSILON;

/// A list for each quantity, so that the compiler can take several stones at once.
#[derive(Default)]
struct Paths {
    position: [Vec<f64>; 2],
    velocity: [Vec<f64>; 2],
    /// The first and the last time at which each stone is in the area.
    times: [Vec<f64>; 2],
}

/// When a stone is in the area. If it never is, the first time comes after the last.
fn times_inside(stone: &Stone, area: &Area, horizon: f64) -> [f64; 2] {
    let (mut first, mut last) = (0.0_f64, horizon);
    for (&position, &speed) in stone.position.iter().zip(&stone.velocity).take(2) {
        if speed != 0 {
            let [one, other] = [area.start(), area.end()]
                .map(|edge| (edge - position) as i64 as f64 / speed as i64 as f64);
            (first, last) = (first.max(one.min(other)), last.min(one.max(other)));
        } else if !area.contains(&position) {
            first = horizon + horizon;
        }
    }
    [first, last]
}

impl Paths {
    /// How many earlier paths surely cross this one, and how many may.
    #[inline(always)]
    fn crossing(&self, stone: usize, error: f64) -> (usize, usize) {
        let columns = [&self.position, &self.velocity, &self.times];
        let [[x, y], [dx, dy], [first, last]] = columns.map(|[a, b]| [&a[..=stone], &b[..=stone]]);
        let lower = |a: f64, b: f64| if a < b { a } else { b };
        let (mut sure, mut possible) = (0_usize, 0_usize);
        for other in 0..stone {
            let turn = dx[stone] * dy[other] - dy[stone] * dx[other];
            let (sign, scale) = (1.0_f64.copysign(turn), turn.abs());
            let (gap_x, gap_y) = ((x[other] - x[stone]) * sign, (y[other] - y[stone]) * sign);
            let slack = |own: usize, across: usize| {
                let time = gap_x * dy[across] - gap_y * dx[across];
                lower(time - first[own] * scale, last[own] * scale - time)
            };
            let slack = lower(slack(stone, other), slack(other, stone));
            sure = sure.wrapping_add(usize::from(slack > error));
            possible = possible.wrapping_add(usize::from(slack >= -error));
        }
        (sure, possible)
    }
}

pub fn count(stones: &[Stone], area: &Area) -> usize {
    let largest =
        |numbers: &mut dyn Iterator<Item = i128>| numbers.map(i128::abs).fold(1, i128::max) as f64;
    let edges = [*area.start(), *area.end()];
    let horizon = 2.0 * largest(&mut stones.iter().flat_map(|stone| stone.position).chain(edges));
    let fastest = largest(&mut stones.iter().flat_map(|stone| stone.velocity));
    let error = ROUNDING * 4.0 * horizon * fastest * fastest;

    let mut paths = Paths::default();
    for stone in stones {
        let times = times_inside(stone, area, horizon);
        for (axis, time) in times.into_iter().enumerate() {
            paths.position[axis].push(stone.position[axis] as i64 as f64);
            paths.velocity[axis].push(stone.velocity[axis] as i64 as f64);
            paths.times[axis].push(time);
        }
    }
    let with_earlier = |(index, stone): (usize, &Stone)| match dispatch!(simd::level(), _simd => paths.crossing(index, error))
    {
        (sure, possible) if sure == possible => sure,
        _ => stones[..index].iter().filter(|other| stone.crosses(other, area)).count(),
    };
    stones.iter().enumerate().map(with_earlier).sum()
}
