//! When walkers that each go round in circles first arrive together.

use advent_algo::number::{chinese_remainder, lcm};
use advent_puzzle::{Result, ensure};
use itertools::iproduct;

const MOST_PAIRS: usize = 1_000_000;

/// When one walker is at a goal. After the lead-in, that repeats with the period.
#[derive(Clone)]
pub struct Arrivals {
    /// In order, up to the end of the first period.
    pub times: Vec<u64>,
    pub lead_in: u64,
    pub period: u64,
}

impl Arrivals {
    fn include(&self, time: u64) -> bool {
        let in_cycle = time.saturating_sub(self.lead_in);
        self.times.binary_search(&(time - in_cycle + in_cycle % self.period)).is_ok()
    }
}

/// The first time at which every walker is at a goal, if there is one.
pub fn first_together(walks: &[Arrivals]) -> Result<Option<u64>> {
    let Some(slowest) = walks.iter().max_by_key(|walk| walk.lead_in) else { return Ok(None) };
    if let Some(&time) =
        slowest.times.iter().find(|&&time| walks.iter().all(|walk| walk.include(time)))
    {
        return Ok(Some(time));
    }
    // From here on, times count from when the last walker enters its cycle.
    let (mut shared, mut period) = (vec![0], 1);
    for walk in walks {
        let ahead = walk.period - slowest.lead_in % walk.period;
        let repeating = walk.times.iter().filter(|&&time| time >= walk.lead_in);
        let own: Vec<_> = repeating.map(|time| (time + ahead) % walk.period).collect();
        ensure!(
            shared.len().saturating_mul(own.len()) <= MOST_PAIRS,
            "the ghosts' arrivals make over {MOST_PAIRS} pairs"
        );
        let both = |(a, &b)| chinese_remainder([(a, period), (b, walk.period)]).ok();
        shared = iproduct!(shared, &own).filter_map(both).map(|(time, _)| time as u64).collect();
        period = lcm([period, walk.period])
            .ok_or("the ghosts' common period does not fit in 64 bits")?;
    }
    let Some(first) = shared.into_iter().min() else { return Ok(None) };
    Ok(Some(first.checked_add(slowest.lead_in).ok_or("the steps do not fit in 64 bits")?))
}
