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

/// [`Volcano::promising`], or its like.
pub type Judge = fn(&Volcano, Route, u32) -> Valves;

struct Search<'a, F> {
    volcano: &'a Volcano,
    judge: Judge,
    floor: u32,
    found: F,
    steps_left: &'a mut u32,
}

impl<F: FnMut(Route) -> u32> Search<'_, F> {
    fn extend(&mut self, route: Route) -> Result<()> {
        let volcano = self.volcano;
        if route.released > self.floor {
            self.floor = (self.found)(route);
        }
        *self.steps_left = self.steps_left.checked_sub(1).ok_or_else(too_long)?;
        for at in ones((self.judge)(volcano, route, self.floor)) {
            self.extend(volcano.open(route, at))?;
        }
        Ok(())
    }
}

impl Volcano {
    pub(crate) fn choices(&self, route: Route) -> impl Iterator<Item = usize> {
        ones(route.closed & self.in_reach[route.at][route.minutes as usize])
    }

    #[inline(always)]
    pub(crate) fn open(&self, route: Route, at: usize) -> Route {
        let minutes = route.minutes - self.delays[route.at][at];
        let released = route.released + self.rates[at] * minutes;
        Route { at, minutes, closed: route.closed ^ 1 << at, released }
    }

    /// At best the fastest valves come next, each after the least delay. No valve can run longer
    /// than if we went straight to it, so the minutes that it cannot use pass to slower ones.
    #[inline]
    fn hope(&self, route: Route) -> u32 {
        let (mut hope, mut minutes, mut spare) = (route.released, route.minutes, 0);
        let delays = &self.delays[route.at];
        for valve in self.choices(route) {
            minutes = minutes.saturating_sub(self.least_delay);
            spare += minutes;
            let running = spare.min(route.minutes - delays[valve]);
            spare -= running;
            hope += self.rates[valve] * running;
        }
        hope
    }

    /// The valves to open next that leave a hope of more than `floor`.
    pub(crate) fn promising(&self, route: Route, floor: u32) -> Valves {
        let hopeful = self.choices(route).filter(|&at| self.hope(self.open(route, at)) > floor);
        hopeful.map(|at| 1 << at).sum()
    }

    pub(crate) fn start(&self, minutes: u32) -> Route {
        let closed = (0..self.rates.len()).map(|valve| 1 << valve).sum();
        Route { at: self.rates.len(), minutes, closed, released: 0 }
    }

    /// Hands `found` each route that releases more than `floor`. It returns the floor from then on.
    pub(crate) fn search(
        &self,
        judge: Judge,
        start: Route,
        floor: u32,
        steps_left: &mut u32,
        found: impl FnMut(Route) -> u32,
    ) -> Result<()> {
        Search { volcano: self, judge, floor, found, steps_left }.extend(start)
    }

    pub(crate) fn best(&self, judge: Judge, start: Route) -> Result<Route> {
        let (mut best, mut steps_left) = (start, MOST_STEPS);
        self.search(judge, start, 0, &mut steps_left, |route| {
            best = route;
            route.released
        })?;
        Ok(best)
    }
}
