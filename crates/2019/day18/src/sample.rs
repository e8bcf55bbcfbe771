//! Four mazes round an open entrance. Keys are laid one after another, a quarter at a time, and each
//! door stands only in the way of later keys, so all can be had.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let rooms = (400 * scale.min(40)).isqrt();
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
    let mut spots: Vec<_> = map.points().filter(|&at| steps[at] > Some(20)).collect();
    let mut keys: Vec<_> = (b'a'..=b'z').collect();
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
