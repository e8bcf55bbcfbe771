//! Folding a net into a cube, and crossing its edges.

use advent_grid::{Direction, Grid, Point, Point3};
use itertools::iproduct;

use crate::{OUTSIDE, Pose};

const FACES: usize = 6;

/// A cube about the origin. Lengths in space are in half tiles, so that tiles have whole centres.
pub struct Cube {
    side: i64,
    faces: Vec<Face>,
}

/// A face's top left tile on the board, and its axes in space.
#[derive(Clone, Copy)]
struct Face {
    corner: Point,
    right: Point3,
    down: Point3,
    outward: Point3,
}

fn dot(one: Point3, other: Point3) -> i64 {
    one.x * other.x + one.y * other.y + one.z * other.z
}

impl Face {
    fn in_space(self, offset: Point) -> Point3 {
        self.right * offset.x + self.down * offset.y
    }

    fn on_board(self, offset: Point3) -> Point {
        Point::new(dot(offset, self.right), dot(offset, self.down))
    }

    fn beside(self, way: Direction, side: i64) -> Self {
        let step = way.step();
        let bent = |axis, along: i64| if along == 0 { axis } else { self.outward * -along };
        Self {
            corner: self.corner + step * side,
            right: bent(self.right, step.x),
            down: bent(self.down, step.y),
            outward: self.in_space(step),
        }
    }
}

impl Cube {
    pub fn fold(board: &Grid<u8>) -> Option<Self> {
        let count = |tiles: &[u8]| {
            tiles.iter().fold(0_u16, |sum, &tile| sum.wrapping_add((tile != OUTSIDE).into()))
        };
        let tiles: usize = board.rows().map(|row| usize::from(count(row))).sum();
        let size = (tiles / FACES).isqrt();
        let is_face = |corner: Point| {
            let (x, y) = (corner.x as usize, corner.y as usize);
            board.contains(corner)
                && board.contains(corner + Point::new(size as i64 - 1, size as i64 - 1))
                && (y..y + size).all(|y| !board.row(y)[x..x + size].contains(&OUTSIDE))
        };
        let corner = board.find(|&tile| tile != OUTSIDE)?;
        if tiles != FACES * size * size || !is_face(corner) {
            return None;
        }
        let [right, down, outward] =
            [(1, 0, 0), (0, 1, 0), (0, 0, 1)].map(|(x, y, z)| Point3::new(x, y, z));
        let mut faces = vec![Face { corner, right, down, outward }];
        for (known, way) in iproduct!(0..FACES, Direction::ALL) {
            let next = faces.get(known)?.beside(way, size as i64);
            let is_new = |face: &Face| face.corner != next.corner && face.outward != next.outward;
            if faces.iter().all(is_new) && is_face(next.corner) {
                faces.push(next);
            }
        }
        Some(Self { side: size as i64, faces })
    }

    fn face(&self, wanted: impl Fn(&Face) -> bool) -> Face {
        self.faces.iter().copied().find(wanted).expect("six faces cover the board and the cube")
    }

    /// Where a step over the edge of a face leads.
    pub fn cross(&self, (at, facing): Pose) -> Pose {
        let is_within =
            |offset: Point| [offset.x, offset.y].iter().all(|n| (0..self.side).contains(n));
        let middle = Point::new(self.side - 1, self.side - 1);
        let old = self.face(|face| is_within(at - face.corner));
        let heading = old.in_space(facing.step());
        let new = self.face(|face| face.outward == heading);
        let place = old.in_space((at - old.corner) * 2 - middle) + old.outward * (self.side - 1);
        let doubled = new.on_board(place) + middle;
        let step = new.on_board(old.outward * -1);
        let facing = Direction::ALL.into_iter().find(|way| way.step() == step);
        (
            new.corner + Point::new(doubled.x / 2, doubled.y / 2),
            facing.expect("faces are at right angles"),
        )
    }
}
