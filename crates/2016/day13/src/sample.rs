//! A favourite number of four digits whose office has a route to the goal.

use advent_grid::Point;
use advent_puzzle::Rng;

use crate::{Office, START};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let office = Office(rng.u32(1000..10_000));
        if office.is_open(START) && office.within(150).any(|(at, _)| at == Point::new(31, 39)) {
            return office.0.to_string();
        }
    }
}
