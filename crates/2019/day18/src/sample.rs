//! Four mazes round an open entrance. Keys are laid one after another, a quarter at a time, and each
//! door stands only in the way of later keys, so all can be had.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{Keys, key, parse};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    vault(rng, (400 * scale.min(40)).isqrt(), b'z', 20)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let (rooms, last_key) = (rng.usize(2..=3), rng.u8(b'd'..=b'g'));
        let map = vault(rng, rooms, last_key, 2);
        if is_realistic(&map) {
            return map;
        }
    }
}

/// Whether the entrance is in the middle of four separate mazes with no loops, the keys run from
/// `a` with none left out, and every door has one.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|vault| {
        let map = &vault.0;
        let middle = Point::new(map.width() as i64 / 2, map.height() as i64 / 2);
        let open = || map.find_all(|&tile| tile != b'#');
        let is_in_a_quarter = |at: Point| at.x != middle.x && at.y != middle.y;
        let ways = open().flat_map(|at| map.neighbours4(at)).filter(|(_, tile)| **tile != b'#');
        let letters = |is_wanted: fn(&u8) -> bool| -> Keys {
            map.find_all(is_wanted).fold(0, |keys, at| keys | key(map[at]))
        };
        let (keys, doors) = (letters(u8::is_ascii_lowercase), letters(u8::is_ascii_uppercase));
        vault.robots() == [middle]
            && open().all(|at| is_in_a_quarter(at) || at.chebyshev(middle) <= 1)
            // A tree has one way fewer than it has tiles, and the open entrance adds four.
            && ways.count() / 2 <= open().count() + 3
            && (keys + 1).is_power_of_two()
            && doors & !keys == 0
    })
}

/// Each quarter is `rooms` across, and keys lie more than `nearest` steps from the entrance.
fn vault(rng: &mut Rng, rooms: usize, last_key: u8, nearest: u32) -> String {
    let middle = Point::new(2 * rooms as i64, 2 * rooms as i64);
    let mut map = Grid::filled(4 * rooms + 1, 4 * rooms + 1, b'#');
    for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        for at in Grid::maze(rooms, rooms, |ways| rng.usize(..ways)).find_all(|&is_open| is_open) {
            map[middle + Point::new(x * (at.x + 1), y * (at.y + 1))] = b'.';
        }
    }
    middle.neighbours8().into_iter().for_each(|at| map[at] = b'.');
    map[middle] = b'@';

    let steps = map.distances(middle, Point::neighbours4, |_, &tile| tile != b'#');
    let nearer = |&at: &Point| {
        let is_nearer = |next: &Point| steps[*next].is_some() && steps[*next] < steps[at];
        at.neighbours4().into_iter().find(is_nearer).filter(|next| next.chebyshev(middle) > 1)
    };
    let mut spots: Vec<_> = map.points().filter(|&at| steps[at] > Some(nearest)).collect();
    let mut keys: Vec<_> = (b'a'..=last_key).collect();
    rng.shuffle(&mut spots);
    rng.shuffle(&mut keys);
    let mut is_trodden = map.map(|_| false);
    let mut doors = Vec::new();
    for (index, &key) in keys.iter().enumerate() {
        let quarter = |at: Point| usize::from(at.x > middle.x) + 2 * usize::from(at.y > middle.y);
        let is_free = |&at: &Point| !is_trodden[at] && quarter(at) == 4 * index / keys.len();
        let Some(spot) = spots.iter().copied().find(is_free) else { continue };
        let way = std::iter::successors(Some(spot), nearer);
        let new_ground: Vec<_> = way.take_while(|&at| !is_trodden[at]).collect();
        for &at in &new_ground {
            is_trodden[at] = true;
        }
        map[spot] = key;
        if !doors.is_empty() && new_ground.len() > 1 && rng.u8(..6) > 0 {
            map[new_ground[rng.usize(1..new_ground.len())]] =
                doors.swap_remove(rng.usize(..doors.len()));
        }
        doors.push(key.to_ascii_uppercase());
    }
    map.text()
}
