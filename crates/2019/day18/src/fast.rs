//! Finds the best order of keys, a key at a time, with the trips between keys measured beforehand.
//!
//! A maze with loops may offer several trips between two keys, and each is kept unless another is
//! no longer and needs no more.
//!
//! Robots in separate rooms first plan alone, as if the other rooms' keys were held. No plan can beat
//! the sum of those, so it is the answer if the robots can take turns to follow them. If they would
//! wait for each other for ever, all are searched together.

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

/// A trip between two stops, and its steps.
type Leg = (usize, usize, u32);

pub fn shortest(map: &Grid<u8>) -> Result<Plan> {
    let trips = Trips::measure(map)?;
    let robots = (1 << trips.from.len()) - (1 << trips.keys);
    let legs = match separately(&trips) {
        Some(legs) => legs,
        None => search(&trips, robots, 0)?,
    };
    Ok(Plan {
        steps: legs.iter().map(|&(_, _, steps)| steps).sum(),
        trips: legs.iter().map(|&(from, to, _)| [trips.places[from], trips.places[to]]).collect(),
    })
}

fn separately(trips: &Trips) -> Option<Vec<Leg>> {
    let (all, robots): (Keys, _) = ((1 << trips.keys) - 1, trips.keys..trips.from.len());
    let room = |robot: usize| trips.from[robot].iter().fold(0, |keys, trip| keys | 1 << trip.to);
    let rooms: Vec<Keys> = robots.clone().map(room).collect();
    let claims: u32 = rooms.iter().map(|keys| keys.count_ones()).sum();
    let claimed = rooms.iter().fold(0, |claimed, keys| claimed | keys);
    if rooms.len() == 1 || claimed != all || claims != all.count_ones() {
        return None;
    }
    let plan = |(robot, room): (usize, Keys)| {
        Some(search(trips, 1 << robot, all & !room).ok()?.into_iter().peekable())
    };
    let mut plans: Vec<_> = robots.zip(rooms).map(plan).collect::<Option<_>>()?;
    let (mut held, mut legs): (Keys, _) = (0, Vec::new());
    while held != all {
        let is_open = |&(from, to, steps): &Leg| {
            let mut ways = trips.from[from].iter();
            ways.any(|trip| (trip.to, trip.steps) == (to, steps) && trip.needs & !held == 0)
        };
        let leg = plans.iter_mut().find_map(|plan| plan.next_if(is_open))?;
        held |= 1 << leg.1;
        legs.push(leg);
    }
    Some(legs)
}

/// The best way for the `robots` to collect the keys that are not `held`.
fn search(trips: &Trips, robots: u32, held: Keys) -> Result<Vec<Leg>> {
    let mut states = vec![State { held, robots, steps: 0, parent: 0 }];
    let (mut layer, mut known) = (0..1, FxHashMap::default());
    for _ in held.count_ones() as usize..trips.keys {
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
    let mut legs = Vec::new();
    while state.held != held {
        let before = states[state.parent as usize];
        let ends = [before.robots & !state.robots, state.robots & !before.robots];
        let [from, to] = ends.map(|stop| stop.trailing_zeros() as usize);
        legs.insert(0, (from, to, state.steps - before.steps));
        state = before;
    }
    Ok(legs)
}
