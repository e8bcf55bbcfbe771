//! Low, pitted ground, and a hill that is climbed by a spiral ramp.

use advent_grid::{Bounds, Direction, Grid, Point, Symmetry};
use advent_puzzle::Rng;

/// The ramp is three squares wide, and this many of those blocks long.
const RAMP: usize = 81;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (width, height) = (rng.usize(110..180) * scale, 41);
    let mut map = Grid::filled(width, height, 'c');
    for _ in 0..width / 2 {
        let pit = Point::new(rng.i64(4..width as i64), rng.i64(0..height as i64));
        let reach = rng.u32(1..=3);
        let is_in_pit = |square: &Point| square.manhattan(pit) <= reach.into();
        let squares = Bounds { min: pit, max: pit }.grown(reach).points().filter(is_in_pit);
        // The top row stays whole, so that there is always a way past the pits.
        for square in squares.filter(|at| at.y > 0 && at.x < width as i64 && at.y < height as i64) {
            map[square] = 'a';
        }
    }
    let summit = Point::new(width as i64 - rng.i64(18..25), rng.i64(18..23));
    for y in 0..height as i64 {
        (map[Point::new(0, y)], map[Point::new(1, y)]) = ('a', 'b');
        (-15..=15).for_each(|dx| map[Point::new(summit.x + dx, y)] = 'c');
    }
    let (mut block, mut heading) = (Point::ORIGIN, Direction::ALL[rng.usize(..4)]);
    let legs = (2..).flat_map(|leg| (1..=leg / 2).map(move |step| step == leg / 2));
    for (index, turns) in legs.take(RAMP).enumerate() {
        let centre = summit + block * 3;
        for square in centre.neighbours8().into_iter().chain([centre]) {
            map[square] = char::from(b'z' - (index * 23 / RAMP) as u8);
        }
        block += heading.step();
        heading = heading.turn(turns.into());
    }
    (map[Point::new(0, 20)], map[summit]) = ('S', 'E');
    map.to_string()
}

/// A ramp that winds back and forth, with level stretches and drops, among squares of any height.
pub fn small(rng: &mut Rng) -> String {
    let mut ramp: Vec<u8> = (0..rng.u8(..4)).map(|_| rng.u8(b'a'..=b'c')).collect();
    ramp.push(b'S');
    let (mut height, top) = (b'a', rng.u8(b'y'..=b'z'));
    while height < top {
        height = match rng.u8(..20) {
            0 => (height - 2).max(b'a'),
            1..4 => height,
            _ => height + 1,
        };
        ramp.push(height);
    }
    ramp.push(b'E');
    let width = rng.usize(6..=10);
    ramp.resize_with(ramp.len().next_multiple_of(width), || rng.u8(b'a'..=b'z'));
    ramp.chunks_mut(width).skip(1).step_by(2).for_each(<[u8]>::reverse);
    let square = |at: Point| ramp[at.y as usize * width + at.x as usize];
    let map = Grid::from_fn(width, ramp.len() / width, square);
    map.transformed(Symmetry::ALL[rng.usize(..Symmetry::ALL.len())]).text()
}
