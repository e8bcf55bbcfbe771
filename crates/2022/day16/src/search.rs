//! One worker's routes, by branch and bound.

use advent_algo::ones;
use advent_puzzle::prelude::*;

use crate::{MOST_STEPS, Valves, Volcano, too_long};

#[derive(Clone, Copy)]
pub struct Route {
    pub at: usize,
    pub minutes: u32,
    pub closed: Valves,
    pub released: u32,
}

struct Search<'a, F> {
    volcano: &'a Volcano,
    floor: u32,
    found: F,
    steps_left: u32,
}

impl<F: FnMut(Route) -> u32> Search<'_, F> {
    fn extend(&mut self, route: Route) -> Result<()> {
        let volcano = self.volcano;
        if route.released > self.floor {
            self.floor = (self.found)(route);
        }
        self.steps_left = self.steps_left.checked_sub(1).ok_or_else(too_long)?;
        for at in volcano.choices(route) {
            let next = volcano.open(route, at);
            if volcano.hope(next) > self.floor {
                self.extend(next)?;
            }
        }
        Ok(())
    }
}

impl Volcano {
    pub(crate) fn choices(&self, route: Route) -> impl Iterator<Item = usize> {
        ones(route.closed & self.in_reach[route.at][route.minutes as usize])
    }

    #[inline]
    pub(crate) fn open(&self, route: Route, at: usize) -> Route {
        let minutes = route.minutes - self.delays[route.at][at];
        let released = route.released + self.rates[at] * minutes;
        Route { at, minutes, closed: route.closed ^ 1 << at, released }
    }

    /// At best the fastest valves come next, each after the least delay.
    #[inline]
    fn hope(&self, route: Route) -> u32 {
        let (mut hope, mut minutes) = (route.released, route.minutes);
        for valve in self.choices(route) {
            if minutes <= self.least_delay {
                break;
            }
            minutes -= self.least_delay;
            hope += self.rates[valve] * minutes;
        }
        hope
    }

    pub(crate) fn start(&self, minutes: u32) -> Route {
        let closed = (0..self.rates.len()).map(|valve| 1 << valve).sum();
        Route { at: self.rates.len(), minutes, closed, released: 0 }
    }

    /// Hands `found` each route that releases more than `floor`. It returns the floor from then on.
    pub(crate) fn search(
        &self,
        start: Route,
        floor: u32,
        steps_left: u32,
        found: impl FnMut(Route) -> u32,
    ) -> Result<()> {
        Search { volcano: self, floor, found, steps_left }.extend(start)
    }

    pub(crate) fn best(&self, start: Route) -> Result<Route> {
        let mut best = start;
        self.search(start, 0, MOST_STEPS, |route| {
            best = route;
            route.released
        })?;
        Ok(best)
    }
}
