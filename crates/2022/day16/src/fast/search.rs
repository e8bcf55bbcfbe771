//! One worker's routes, by branch and bound.

use advent_algo::{Budget, ones};

use super::{MOST_STEPS, Result, Volcano, lanes};
use crate::Valves;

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
    budget: &'a mut Budget,
}

impl<F: FnMut(Route) -> u32> Search<'_, F> {
    fn extend(&mut self, route: Route) -> Result<()> {
        let volcano = self.volcano;
        if route.released > self.floor {
            self.floor = (self.found)(route);
        }
        self.budget.spend(1)?;
        for at in ones(lanes::promising(volcano, route, self.floor)) {
            self.extend(volcano.open(route, at))?;
        }
        Ok(())
    }
}

impl Volcano {
    pub(super) fn choices(&self, route: Route) -> impl Iterator<Item = usize> {
        ones(route.closed & self.in_reach[route.at][route.minutes as usize])
    }

    #[inline(always)]
    pub(super) fn open(&self, route: Route, at: usize) -> Route {
        let minutes = route.minutes - self.delays[route.at][at];
        let released = route.released + self.rates[at] * minutes;
        Route { at, minutes, closed: route.closed ^ 1 << at, released }
    }

    pub(super) fn start(&self, minutes: u32) -> Route {
        let closed = (0..self.rates.len()).map(|valve| 1 << valve).sum();
        Route { at: self.rates.len(), minutes, closed, released: 0 }
    }

    /// Hands `found` each route that releases more than `floor`. It returns the floor from then on.
    pub(super) fn search(
        &self,
        start: Route,
        floor: u32,
        budget: &mut Budget,
        found: impl FnMut(Route) -> u32,
    ) -> Result<()> {
        Search { volcano: self, floor, found, budget }.extend(start)
    }

    pub(super) fn best(&self, start: Route) -> Result<Route> {
        let (mut best, mut budget) = (start, Budget::new(MOST_STEPS));
        self.search(start, 0, &mut budget, |route| {
            best = route;
            route.released
        })?;
        Ok(best)
    }
}
