//! The same walk, with all the sets of rooms on two flat stacks, and a map that needs few look-ups.

mod map;

use std::mem::replace;

use advent_grid::Direction;
use advent_puzzle::Result;

use self::map::{Map, Room, START};
use crate::{Routes, STEPS, check_rooms};

/// How many doors away each room is, rising.
pub fn distances(routes: &Routes) -> Result<&[u32]> {
    let distances = routes.distances.get_or_init(|| Ok(walk(&routes.symbols)?.distances()));
    distances.as_deref().map_err(Clone::clone)
}

/// An open bracket: where its rooms begin on the stack of starts, and on that of ends.
#[derive(Default)]
struct Group {
    starts: usize,
    ends: usize,
}

/// Walks all routes. The stack of ends has the rooms that each open group's finished branches have
/// ended in, and from `here` on those of the present branch, so closing a group moves nothing.
fn walk(routes: &[u8]) -> Result<Map> {
    let (mut map, mut steps, mut here) = (Map::new(), STEPS, 0);
    let (mut starts, mut ends): (Vec<Room>, _) = (vec![START], vec![START]);
    // The whole expression may have branches too.
    let (mut group, mut outer) = (Group::default(), Vec::new());
    let mut headings = [None; 256];
    for letter in *b"NESW" {
        headings[usize::from(letter)] = Direction::from_nesw(letter);
    }
    for (index, &symbol) in routes.iter().enumerate() {
        if let Some(direction) = headings[usize::from(symbol)] {
            for room in &mut ends[here..] {
                *room = map.pass(*room, direction);
            }
        } else if symbol == b'(' {
            outer.push(replace(&mut group, Group { starts: starts.len(), ends: here }));
            starts.extend(ends[here..].iter().copied());
        } else if symbol == b'|' {
            here = ends.len();
            ends.extend(starts[group.starts..].iter().copied());
        } else {
            starts.truncate(group.starts);
            here = group.ends;
            group = outer.pop().unwrap_or_default();
            // Rooms at the end of a branch can wait to be merged with those of the others.
            if matches!(routes.get(index + 1), None | Some(b')' | b'|')) {
                continue;
            }
            merge(&mut ends, here);
        }
        steps.spend((ends.len() - here) as u64)?;
        check_rooms(map.rooms())?;
    }
    Ok(map)
}

/// Keeps each room from `first` on only once.
fn merge(rooms: &mut Vec<Room>, first: usize) {
    rooms[first..].sort_unstable();
    let mut last = first;
    for index in first + 1..rooms.len() {
        last += usize::from(rooms[index] != rooms[last]);
        rooms[last] = rooms[index];
    }
    rooms.truncate(last + 1);
}
