//! The trips that are worth making from each key or entrance to each key.

use std::collections::VecDeque;

use advent_grid::{Grid, Point};
use advent_puzzle::{Result, ensure};

const MOST_TRIPS: usize = 10_000;

/// A bit for each key, by its number. Bit 31 stands for any key that is not on the map.
pub type Keys = u32;

#[derive(Clone, Copy)]
pub struct Trip {
    pub to: usize,
    pub steps: u32,
    /// The keys of the doors on the way, and the keys on the way, which a trip may not skip.
    pub needs: Keys,
}

/// The stops are numbered: the keys, then the entrances, and then the doors.
pub struct Trips {
    pub places: Vec<Point>,
    pub keys: usize,
    /// The trips from each key and entrance.
    pub from: Vec<Vec<Trip>>,
}

impl Trips {
    pub fn measure(map: &Grid<u8>) -> Result<Self> {
        let mut places: Vec<_> = map.find_all(|&tile| tile >= b'@').collect();
        places.sort_by_key(|&at| (map[at].is_ascii_uppercase(), map[at] == b'@'));
        let tiles: Vec<_> = places.iter().map(|&at| map[at]).collect();
        let keys = tiles.partition_point(u8::is_ascii_lowercase);
        let toll = |tile: &u8| match tiles.iter().position(|&key| key == tile.to_ascii_lowercase())
        {
            _ if *tile == b'@' => 0,
            key => 1 << key.unwrap_or(31),
        };
        let tolls: Vec<Keys> = tiles.iter().map(toll).collect();
        let links = map.map(|&tile| tile != b'#').links(&places);
        let starts = 0..tiles.partition_point(|tile| !tile.is_ascii_uppercase());
        let mut best = vec![Vec::new(); places.len()];
        let from = starts.map(|start| {
            spread(start, &links, &tolls, &mut best)?;
            Ok(best[..keys].iter().flatten().filter(|trip| trip.to != start).copied().collect())
        });
        Ok(Self { from: from.collect::<Result<_>>()?, places, keys })
    }
}

/// Fills `best` with the trips from `start` to each stop that no other trip there beats.
fn spread(
    start: usize,
    links: &[Vec<(usize, u32)>],
    tolls: &[Keys],
    best: &mut [Vec<Trip>],
) -> Result<()> {
    let beats = |a: &Trip, b: &Trip| a.steps <= b.steps && a.needs & !b.needs == 0;
    let first = Trip { to: start, steps: 0, needs: 0 };
    best.iter_mut().for_each(Vec::clear);
    best[start].push(first);
    let (mut queue, mut count) = (VecDeque::from([first]), 0);
    while let Some(Trip { to: here, steps, needs }) = queue.pop_front() {
        count += 1;
        ensure!(count <= MOST_TRIPS, "the maze has over {MOST_TRIPS} trips from one place");
        for &(to, further) in &links[here] {
            let trip = Trip { to, steps: steps + further, needs: needs | tolls[here] };
            if !best[to].iter().any(|other| beats(other, &trip)) {
                best[to].retain(|other| !beats(&trip, other));
                best[to].push(trip);
                queue.push_back(trip);
            }
        }
    }
    Ok(())
}
