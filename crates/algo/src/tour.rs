//! The travelling salesman's round trip, by the method of Held and Karp.

use std::fmt;

use crate::ones;

/// The table for this many takes 80 MB.
const MOST_PLACES: usize = 20;
/// Dearer than any tour, and small enough to add a few of.
const NO_WAY: i64 = i64::MAX / 4;

/// Why [`cheapest_tour`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoTour {
    /// There are more than 20 places.
    TooManyPlaces,
    /// Too many ways are missing.
    Impassable,
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyPlaces => write!(f, "a route may have at most {MOST_PLACES} places"),
            Self::Impassable => write!(f, "no route visits every place once"),
        }
    }
}

impl std::error::Error for NoTour {}

/// The least cost of going once through the places `0..places` and back to the start.
/// `cost(from, to)` may be negative, and is `None` where there is no way.
///
/// ```
/// let houses = [0, 9, 4, 2_i32];
/// let walk = |from: usize, to: usize| Some((houses[from] - houses[to]).abs());
/// assert_eq!(advent_algo::cheapest_tour(houses.len(), walk), Ok(18));
/// ```
pub fn cheapest_tour(
    places: usize,
    cost: impl Fn(usize, usize) -> Option<i32>,
) -> Result<i64, NoTour> {
    if places > MOST_PLACES {
        return Err(NoTour::TooManyPlaces);
    }
    let Some(home @ 1..) = places.checked_sub(1) else { return Ok(0) };
    let way = |from, to| if from == to { None } else { cost(from, to) };
    let ways_to = |to| (0..places).map(|from| way(from, to).map_or(NO_WAY, i64::from)).collect();
    let ways_to: Vec<Vec<i64>> = (0..places).map(ways_to).collect();

    // The cheapest way from home through each set of places, for each member that it may end at.
    let mut cheapest = vec![NO_WAY; home << home];
    let arrive = |cheapest: &[i64], visited: usize, to: usize| {
        let ways = ones(visited).map(|last| cheapest[visited * home + last] + ways_to[to][last]);
        ways.min().unwrap_or(ways_to[to][home]).min(NO_WAY)
    };
    for visited in 1..1_usize << home {
        for last in ones(visited) {
            cheapest[visited * home + last] = arrive(&cheapest, visited ^ 1 << last, last);
        }
    }
    let total = arrive(&cheapest, (1 << home) - 1, home);
    if total < NO_WAY / 2 { Ok(total) } else { Err(NoTour::Impassable) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ways_may_be_one_way_missing_or_negative() {
        let onwards = |from, to| (to == (from + 1) % 5).then_some(-3);
        assert_eq!(cheapest_tour(5, onwards), Ok(-15));
        assert_eq!(cheapest_tour(6, onwards), Err(NoTour::Impassable));
        assert_eq!(cheapest_tour(21, onwards), Err(NoTour::TooManyPlaces));
        assert_eq!([0, 1].map(|places| cheapest_tour(places, onwards)), [Ok(0); 2]);
    }
}
