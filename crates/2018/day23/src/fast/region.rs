//! Shapes whose faces are parallel to those of a bot's range.
//!
//! A point has four heights: `x + y + z`, `x - y - z`, `y - x - z` and `z - x - y`. The Manhattan
//! distance between two points is their greatest difference in height, so a range is a box of
//! heights. Four numbers are a whole point's heights just if they add up to zero and are all even
//! or all odd.

use std::array::from_fn;

use advent_grid::Point3;

/// The points whose heights lie within bounds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Region {
    low: [i64; 4],
    high: [i64; 4],
}

impl Region {
    pub fn around(Point3 { x, y, z }: Point3, radius: i64) -> Self {
        let heights = [x + y + z, x - y - z, y - x - z, z - x - y];
        Self { low: heights.map(|at| at - radius), high: heights.map(|at| at + radius) }
    }

    /// A region with every point that is outside at most `misses` ranges. There must be more.
    pub fn core(ranges: &[Self], misses: usize) -> Self {
        let bound = |face: &dyn Fn(&Self) -> i64, rank| {
            *ranges.iter().map(face).collect::<Vec<_>>().select_nth_unstable(rank).1
        };
        Self {
            low: from_fn(|axis| bound(&|range| range.low[axis], ranges.len() - 1 - misses)),
            high: from_fn(|axis| bound(&|range| range.high[axis], misses)),
        }
    }

    pub fn within(&self, other: &Self) -> Self {
        let low = from_fn(|axis| self.low[axis].max(other.low[axis]));
        Self { low, high: from_fn(|axis| self.high[axis].min(other.high[axis])) }
    }

    /// Whether it has a point, though perhaps not a whole one.
    pub fn has_zero_sum(&self) -> bool {
        let is_ordered = (0..4).fold(true, |all, axis| all & (self.low[axis] <= self.high[axis]));
        is_ordered & (self.low.iter().sum::<i64>() <= 0) & (self.high.iter().sum::<i64>() >= 0)
    }

    /// How far from the origin its nearest whole point is.
    pub fn distance(&self) -> Option<i64> {
        let nearest = [0, 1].into_iter().filter_map(|parity: i64| {
            let low = self.low.map(|low| low + ((low ^ parity) & 1));
            let high = self.high.map(|high| high - ((high ^ parity) & 1));
            // The distance must reach each bound, and let the other heights balance those bounds.
            let distance = least_to_balance(low).max(least_to_balance(high.map(|high| -high)));
            Self { low, high }.has_zero_sum().then_some(distance + ((distance ^ parity) & 1))
        });
        nearest.min()
    }

    /// The same points, with each bound drawn in as far as the other three allow.
    fn tightened(&self) -> Self {
        let (lows, highs) = (self.low.iter().sum::<i64>(), self.high.iter().sum::<i64>());
        self.within(&Self {
            low: self.high.map(|at| at - highs),
            high: self.low.map(|at| at - lows),
        })
    }

    /// Its two sides of a middling face of `ranges`, if any of their faces crosses it.
    pub fn cut(&self, ranges: &[&Self]) -> Option<[Self; 2]> {
        let faces_on = |axis: usize| {
            let faces =
                ranges.iter().flat_map(move |range| [range.low[axis], range.high[axis] + 1]);
            faces.filter(move |&face| self.low[axis] < face && face <= self.high[axis])
        };
        let axis = (0..4).max_by_key(|&axis| faces_on(axis).count())?;
        let mut faces: Vec<_> = faces_on(axis).collect();
        faces.sort_unstable();
        let (face, mut below, mut above) = (*faces.get(faces.len() / 2)?, *self, *self);
        (below.high[axis], above.low[axis]) = (face - 1, face);
        Some([below.tightened(), above.tightened()])
    }
}

/// The least distance at which four heights, each at least its bound, can add up to zero or less.
fn least_to_balance(mut bounds: [i64; 4]) -> i64 {
    bounds.sort_unstable();
    let [_, third, second, first] = bounds;
    // The highest few stay at their bounds, and the rest sink as far as the distance lets them.
    [0, first, (first + second + 1) / 2, first + second + third].into_iter().fold(0, i64::max)
}
