//! Maps the ship with copies of the game, and then walks round it for the safe items.

use advent_algo::search::breadth_first;
use advent_puzzle::{Result, bail, ensure};

use crate::game::{Game, Outcome, Room};

const MOST_ROOMS: usize = 200;
const MOST_ITEMS: usize = 50;

struct Place {
    room: Room,
    /// A game in which the droid stands here with nothing.
    game: Game,
    /// Each door, with the place behind it.
    exits: Vec<(String, usize)>,
}

pub struct Ship {
    places: Vec<Place>,
    /// The place and the door that lead to the weighing floor.
    checkpoint: (usize, String),
}

fn opposite(door: &str) -> Option<&'static str> {
    let doors = ["north", "east", "south", "west"];
    doors.iter().position(|&known| known == door).map(|index| doors[(index + 2) % 4])
}

impl Ship {
    pub fn explore(mut game: Game) -> Result<Self> {
        let Outcome::Room(room) = game.look()? else { bail!("the game does not begin in a room") };
        let (mut places, mut checkpoint) = (vec![Place { room, game, exits: Vec::new() }], None);
        let mut here = 0;
        while here < places.len() {
            for door in places[here].room.doors.clone() {
                if places[here].exits.iter().any(|(known, _)| *known == door) {
                    continue;
                }
                let mut game = places[here].game.clone();
                let Outcome::Room(room) = game.go(&door)? else {
                    checkpoint = Some((here, door));
                    continue;
                };
                let known = places.iter().position(|place| place.room.name == room.name);
                let there = known.unwrap_or(places.len());
                if known.is_none() {
                    ensure!(there < MOST_ROOMS, "the ship has over {MOST_ROOMS} rooms");
                    // Doors work both ways, so the way back needs no trial.
                    let back = room.doors.iter().filter(|back| opposite(back) == Some(&door));
                    let exits = back.map(|back| (back.clone(), here)).collect();
                    places.push(Place { room, game, exits });
                }
                places[here].exits.push((door, there));
            }
            here += 1;
        }
        Ok(Self { places, checkpoint: checkpoint.ok_or("the ship has no weighing floor")? })
    }

    /// Each safe item, with its place.
    fn safe_items(&self) -> Result<Vec<(usize, &str)>> {
        let count: usize = self.places.iter().map(|place| place.room.items.len()).sum();
        ensure!(count <= MOST_ITEMS, "the ship has over {MOST_ITEMS} items");
        let mut safe = Vec::new();
        for (index, Place { room, game, .. }) in self.places.iter().enumerate() {
            let is_safe = |item: &&String| {
                room.doors.first().is_some_and(|door| game.clone().survives(item, door))
            };
            safe.extend(room.items.iter().filter(is_safe).map(|item| (index, item.as_str())));
        }
        Ok(safe)
    }

    /// The places on the shortest way from `start` to one that `is_goal`.
    fn way(&self, start: usize, is_goal: impl Fn(usize) -> bool) -> Result<Vec<usize>> {
        let next = |&place: &usize| self.places[place].exits.iter().map(|&(_, to)| to);
        let route = breadth_first([start], next, |&place| is_goal(place))?;
        Ok(route.ok_or("a door of the ship works only one way")?.states)
    }

    /// Walks to the nearest place that `is_goal`, and returns it.
    fn walk(
        &self,
        game: &mut Game,
        start: usize,
        is_goal: impl Fn(usize) -> bool,
    ) -> Result<usize> {
        let mut here = start;
        for &next in &self.way(start, is_goal)?[1..] {
            if let Some((door, _)) = self.places[here].exits.iter().find(|exit| exit.1 == next) {
                game.obey(door)?;
            }
            here = next;
        }
        Ok(here)
    }

    /// A game with the droid at the checkpoint, the items that it holds, and the door to the floor.
    pub fn gather(&self) -> Result<(Game, Vec<&str>, &str)> {
        let (mut left, mut held) = (self.safe_items()?, Vec::new());
        let (checkpoint, door) = &self.checkpoint;
        // There is a game for every place, so the walk begins at the item that is farthest out.
        let distance =
            |&place: &usize| self.way(place, |to| to == *checkpoint).map_or(0, |way| way.len());
        let mut here = left.iter().map(|item| item.0).max_by_key(distance).unwrap_or(*checkpoint);
        let mut game = self.places[here].game.clone();
        while !left.is_empty() {
            here = self.walk(&mut game, here, |place| left.iter().any(|item| item.0 == place))?;
            for (_, item) in left.extract_if(.., |item| item.0 == here) {
                game.obey(&format!("take {item}"))?;
                held.push(item);
            }
        }
        self.walk(&mut game, here, |place| place == *checkpoint)?;
        Ok((game, held, door))
    }
}
