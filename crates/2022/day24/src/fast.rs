//! Every square where we could be is a bit. Each minute spreads them by a step, and clears the
//! blizzards.
//!
//! The gap where a trip starts is safe to wait in, so the squares can only grow from one cycle of
//! the weather to the next. If they do not, there is no way through.

mod weather;

use std::cell::OnceCell;

use advent_grid::Direction;
use advent_puzzle::{Result, bail, ensure};
use weather::{Squares, Weather};

use crate::Valley;

const MOST_WORK: u64 = 1 << 34;
/// A minute in a tiny valley still takes about as long as one with this many squares.
const LEAST_AREA: usize = 512;

/// What both parts need, worked out once.
#[derive(Default)]
pub struct Shared {
    weather: OnceCell<Weather>,
    first_trip: OnceCell<Result<usize>>,
}

pub struct Expedition<'a> {
    valley: &'a Valley,
    weather: &'a Weather,
}

impl<'a> Expedition<'a> {
    pub fn new(valley: &'a Valley) -> Self {
        Self { valley, weather: valley.shared.weather.get_or_init(|| Weather::new(&valley.ground)) }
    }

    pub fn first_trip(&self) -> Result<usize> {
        self.valley.shared.first_trip.get_or_init(|| self.cross(0, 0, |_, _| Ok(()))).clone()
    }

    /// As [`Valley::cross`]. The picture follows each minute through `watch`.
    pub fn cross(
        &self,
        trip: usize,
        start: usize,
        mut watch: impl FnMut(usize, &Squares) -> Result<()>,
    ) -> Result<usize> {
        let [entrance, exit] = self.valley.gaps;
        let doorsteps = [entrance + Direction::Down, exit + Direction::Up];
        let (from, to) = (doorsteps[trip % 2], doorsteps[1 - trip % 2]);
        let period = self.valley.period();
        let mut reached = self.weather.nowhere();
        let (mut spare, mut last_cycle) = (reached.clone(), reached.clone());
        let most_minutes = (MOST_WORK / reached.capacity().max(LEAST_AREA) as u64) as usize;
        for minute in start + 1..=start + most_minutes {
            self.weather.spread(&reached, from, minute, &mut spare);
            std::mem::swap(&mut reached, &mut spare);
            watch(minute, &reached)?;
            if reached.contains(to) {
                return Ok(minute + 1);
            }
            if (minute - start).is_multiple_of(period) {
                ensure!(reached != last_cycle, "the blizzards leave no way through");
                last_cycle.clone_from(&reached);
            }
        }
        bail!("there is no way through within {most_minutes} minutes, the limit at this size")
    }
}
