//! A ring of separate mazes, each reaching from the inner edge to the outer. One is a hub with `AA`.
//! The others form two chains that leave it and come back, one a portal longer than the other. `ZZ`
//! is part way along one, so a route must go round both several times to reach it on the top level.

use advent_grid::{Bounds, Direction, Grid, Point};
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{drawing, parse, part1, part2};

/// The labels take two cells at each edge, and a wall the third.
const MARGIN: i64 = 3;

struct Ring {
    map: Grid<u8>,
    rooms: i64,
    thickness: i64,
}

impl Ring {
    fn solid(rooms: i64, thickness: i64) -> Self {
        let side = 2 * (rooms + MARGIN) - 1;
        let map = Grid::from_fn(side as usize, side as usize, |at| {
            let inward = at.x.min(at.y).min(side - 1 - at.x).min(side - 1 - at.y);
            if (MARGIN - 1..MARGIN + 2 * thickness).contains(&inward) { b'#' } else { b' ' }
        });
        Self { map, rooms, thickness }
    }

    /// The cell of a room on one of the four sides, counted along it and in from the outer edge.
    fn room(&self, side: i64, along: i64, inward: i64) -> Point {
        let middle = MARGIN + self.rooms - 1;
        let offset = Point::new(2 * along + 1 - self.rooms, 2 * inward + 1 - self.rooms);
        (0..side).fold(offset, |offset, _| offset.turn_right()) + Point::new(middle, middle)
    }

    /// Digs a maze across a side, from one room along it to before another.
    fn dig(&mut self, rng: &mut Rng, side: i64, from: i64, to: i64) {
        let maze = Grid::maze((to - from) as usize, self.thickness as usize, |n| rng.usize(..n));
        let corner = self.room(side, from, 0);
        for cell in maze.find_all(|&is_open| is_open) {
            self.map[corner + (0..side).fold(cell, |cell, _| cell.turn_right())] = b'.';
        }
    }

    fn label(&mut self, (side, along): (i64, i64), is_outer: bool, mut label: [u8; 2]) {
        let room = self.room(side, along, if is_outer { 0 } else { self.thickness - 1 });
        let way = Direction::Up.turn(side + if is_outer { 0 } else { 2 });
        if matches!(way, Direction::Up | Direction::Left) {
            label.reverse();
        }
        for (steps, tile) in (1..).zip([b'.', label[0], label[1]]) {
            self.map[room + way.step() * steps] = tile;
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    // Each side has this many mazes that are four rooms wide, and the hub is two of them.
    let (per_side, thickness) = (7, (200 * scale as i64).isqrt().min(100));
    let rooms = 2 * (thickness + 2) + 4 * per_side;
    let mut donut = Ring::solid(rooms, thickness);
    let first = thickness + 2;
    let slots = (0..4).cartesian_product((0..per_side).map(|slot| first + 4 * slot));
    let mut slots: Vec<_> = slots.skip(2).collect();
    rng.shuffle(&mut slots);
    donut.dig(rng, 0, 0, first + 8);
    for &(side, along) in &slots {
        let from = if along == first { 0 } else { along };
        donut.dig(rng, side, from, along + 4);
    }
    donut.label((0, first), true, *b"AA");
    let (side, along) = slots[rng.usize(3..7)];
    donut.label((side, along + 2), true, *b"ZZ");

    let mut labels: Vec<_> = (b'B'..b'Z').array_combinations().collect();
    rng.shuffle(&mut labels);
    // Some real mazes have two labels with the same letters in either order.
    if let (true, Some(&[one, other])) = (rng.bool(), labels.last()) {
        labels.push([other, one]);
    }
    let short = rng.usize(10..=12);
    for (chain, door) in [(&slots[..short], 4), (&slots[short..=2 * short], 6)] {
        let hub = [(0, first + door)];
        for (&from, &to) in hub.iter().chain(chain).chain(&hub).tuple_windows() {
            let label = labels.pop().unwrap_or_default();
            donut.label(from, false, label);
            donut.label(to, true, label);
        }
    }

    donut.map.text()
}

/// One corridor round the hole, broken here and there, in which the levels change the answer.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let mut donut = Ring::solid(6, 1);
        for (side, along) in (0..4).cartesian_product(0..5) {
            let length = if rng.u8(..6) == 0 { 1 } else { 2 };
            donut.dig(rng, side, along, along + length);
        }
        let mut inner = (0..4).cartesian_product(2..=3).collect_vec();
        let mut outer = (0..4).cartesian_product(1..=4).collect_vec();
        rng.shuffle(&mut inner);
        rng.shuffle(&mut outer);
        // As in real mazes, every side has a label.
        while outer[..5].iter().unique_by(|&&(side, _)| side).count() < 4 {
            rng.shuffle(&mut outer);
        }
        for (&slot, &label) in outer.iter().zip([b"KM", b"PT", b"WE", b"AA", b"ZZ"]) {
            donut.label(slot, true, label);
        }
        for (&slot, &label) in inner.iter().zip([b"KM", b"PT", b"WE"]) {
            donut.label(slot, false, label);
        }
        let text = donut.map.text();
        if parse(&text).is_ok_and(|maze| part2(&maze).is_ok_and(|deep| Ok(deep) != part1(&maze))) {
            return text;
        }
    }
}

/// Whether the outer edge is a whole rectangle, two cells in from the top and the left.
pub fn is_realistic(input: &str) -> bool {
    drawing::read(input).is_ok_and(|map| {
        let is_maze = |tile: &u8| b"#.".contains(tile);
        Bounds::around(map.find_all(is_maze)).is_some_and(|bounds @ Bounds { min, max }| {
            let is_edge =
                |at: &Point| [min.x, max.x].contains(&at.x) || [min.y, max.y].contains(&at.y);
            min == Point::new(2, 2) && bounds.points().filter(is_edge).all(|at| is_maze(&map[at]))
        })
    })
}
