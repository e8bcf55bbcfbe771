//! One copy of the map, and the row, column or quadrant of copies that it stands for.

use advent_grid::Point;
use itertools::iproduct;

pub struct Tile {
    /// The steps before the walk can enter it.
    pub delay: u64,
    /// On how many of its plots a walk can end, for each further step. The last two then alternate.
    pub ends: Vec<u32>,
    /// Whether copies follow it outwards, along a row and along a column.
    pub repeats: [bool; 2],
}

impl Tile {
    pub fn ends_after(&self, steps: u64) -> u64 {
        let Some(inside) = steps.checked_sub(self.delay) else { return 0 };
        let excess = inside.saturating_sub(self.ends.len() as u64 - 1).next_multiple_of(2);
        self.ends[(inside - excess) as usize].into()
    }

    /// Copies are taken in classes that lie `period` steps apart on either axis. The period is
    /// even, so all the copies of a class that are filled have the same count.
    pub fn ends_in_all_copies(&self, size: Point, steps: u64) -> u128 {
        let (width, height) = (size.x as u64, size.y as u64);
        let period = 2 * width * height / advent_algo::number::gcd(width, height);
        let lags =
            |repeats, side: u64| (0..if repeats { period } else { 1 }).step_by(side as usize);
        let lags = iproduct!(lags(self.repeats[0], width), lags(self.repeats[1], height));
        lags.filter_map(|(x, y)| steps.checked_sub(x + y))
            .map(|steps| self.ends_in_class(period, steps))
            .sum()
    }

    fn ends_in_class(&self, period: u64, steps: u64) -> u128 {
        // How many copies lie fewer than this many periods out.
        let copies = |periods: u64| match self.repeats {
            [true, true] => u128::from(periods) * u128::from(periods + 1) / 2,
            [false, false] => periods.min(1).into(),
            _ => periods.into(),
        };
        let filled = steps.saturating_sub(self.delay + self.ends.len() as u64) / period;
        let rim = (filled..=steps / period).map(|out| {
            (copies(out + 1) - copies(out)) * u128::from(self.ends_after(steps - out * period))
        });
        copies(filled) * u128::from(self.ends_after(steps)) + rim.sum::<u128>()
    }
}
