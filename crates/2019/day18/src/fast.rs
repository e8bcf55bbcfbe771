//! Finds the best order of keys, a key at a time, with the trips between keys measured beforehand.
//!
//! A maze with loops may offer several trips between two keys, and each is kept unless another is
//! no longer and needs no more.

mod trips;

use advent_algo::search::MOST_STATES;
use advent_grid::{Grid, Point};
use advent_puzzle::{Result, ensure};
use rustc_hash::FxHashMap;
use trips::{Keys, Trips};

pub struct Plan {
    pub steps: u32,
    /// Where each trip begins and ends.
    pub trips: Vec<[Point; 2]>,
}

#[derive(Clone, Copy)]
struct State {
    held: Keys,
    /// A bit for each stop at which a robot stands.
    robots: u32,
    steps: u32,
    /// The state before it on the best way here.
    parent: u32,
}

pub fn shortest(map: &Grid<u8>) -> Result<Plan> {
    let trips = Trips::measure(map)?;
    let robots = (1 << trips.from.len()) - (1 << trips.keys);
    let mut states = vec![State { held: 0, robots, steps: 0, parent: 0 }];
    let (mut layer, mut known) = (0..1, FxHashMap::default());
    for _ in 0..trips.keys {
        known.clear();
        for parent in layer.clone() {
            let State { held, robots, steps, .. } = states[parent];
            for from in advent_algo::ones(robots) {
                for trip in &trips.from[from] {
                    let key = 1 << trip.to;
                    if (trip.needs & !held) | (key & held) == 0 {
                        let (held, robots) = (held | key, robots ^ (1 << from) | key);
                        let next = State {
                            held,
                            robots,
                            steps: steps + trip.steps,
                            parent: parent as u32,
                        };
                        let index = *known.entry((held, robots)).or_insert(states.len());
                        match states.get_mut(index) {
                            None => states.push(next),
                            Some(state) if next.steps < state.steps => *state = next,
                            Some(_) => {}
                        }
                    }
                }
            }
            ensure!(states.len() <= MOST_STATES, "the search needs more than {MOST_STATES} states");
        }
        layer = layer.end..states.len();
    }
    let mut state =
        *states[layer].iter().min_by_key(|state| state.steps).ok_or("some key is out of reach")?;
    let mut plan = Plan { steps: state.steps, trips: Vec::new() };
    while state.held != 0 {
        let before = states[state.parent as usize];
        let ends = [before.robots & !state.robots, state.robots & !before.robots];
        plan.trips.insert(0, ends.map(|stop| trips.places[stop.trailing_zeros() as usize]));
        state = before;
    }
    Ok(plan)
}
