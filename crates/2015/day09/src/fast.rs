//! An open route is a round trip through one more place, which is no distance from anywhere. The
//! best round trip is built from the best ways through each set of places.

use advent_algo::cheapest_tour;
use advent_puzzle::Result;

use crate::Map;

pub fn cheapest_route(map: &Map, cost_a_mile: i32) -> Result<i64> {
    let cost = |from: usize, to: usize| {
        if from.max(to) == map.places {
            return Some(0);
        }
        map.distance(from, to).map(|distance| distance * cost_a_mile)
    };
    Ok(cheapest_tour(map.places + 1, cost)?)
}
