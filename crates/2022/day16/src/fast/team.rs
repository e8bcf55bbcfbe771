//! Both workers in one search, in which the one with more time left moves next.

use advent_algo::{Budget, ones};

use super::{MOST_STEPS, Result, Route, Volcano};
use crate::TOGETHER;

struct Team<'a> {
    volcano: &'a Volcano,
    best: u32,
    budget: Budget,
}

pub fn most_released(volcano: &Volcano) -> Result<u32> {
    let start = volcano.start(TOGETHER);
    let mut team = Team { volcano, best: 0, budget: Budget::new(MOST_STEPS) };
    team.extend(start, (start.at, start.minutes))?;
    Ok(team.best)
}

impl Team<'_> {
    /// `route` has the valves and the pressure of both. `other` is a place and the minutes left.
    fn extend(&mut self, route: Route, other @ (at, minutes): (usize, u32)) -> Result<()> {
        if route.minutes < minutes {
            return self.extend(Route { at, minutes, ..route }, (route.at, route.minutes));
        }
        self.budget.spend(1)?;
        self.best = self.best.max(route.released);
        if self.hope(route, other) <= self.best {
            return Ok(());
        }
        for valve in self.volcano.choices(route) {
            self.extend(self.volcano.open(route, valve), other)?;
        }
        // This worker may also stop, and leave the rest to the other.
        if minutes > 0 { self.extend(Route { minutes: 0, ..route }, other) } else { Ok(()) }
    }

    /// At best the fastest valves come next, each as soon as either worker could open any.
    fn hope(&self, route: Route, other: (usize, u32)) -> u32 {
        let Volcano { rates, delays, in_reach, least_delay, .. } = self.volcano;
        let (mut hope, mut either) = (route.released, 0);
        let mut turns = [(route.at, route.minutes), other].map(|(at, minutes)| {
            let choices = route.closed & in_reach[at][minutes as usize];
            either |= choices;
            minutes - ones(choices).fold(minutes, |soonest, valve| soonest.min(delays[at][valve]))
        });
        for valve in ones(either) {
            let (sooner, later) = (turns[0].max(turns[1]), turns[0].min(turns[1]));
            hope += rates[valve] * sooner;
            turns = [sooner.saturating_sub(*least_delay), later];
        }
        hope
    }
}
