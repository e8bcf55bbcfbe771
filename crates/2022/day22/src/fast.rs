//! The same walk, a straight run of tiles at a time.

use advent_grid::{Direction, Point};

use crate::{Move, Notes, OPEN, OUTSIDE, Pose, WALL};

/// How many tiles straight ahead pass `test`, up to `most`. The border must fail it.
fn run(notes: &Notes, (at, facing): Pose, most: u32, test: impl Fn(u8) -> bool) -> u32 {
    let offset = |point: Point| (point.y * notes.board.width() as i64 + point.x) as usize;
    let (mut index, stride) = (offset(at), offset(facing.step()));
    let stops = |_: &u32| {
        index = index.wrapping_add(stride);
        !test(notes.board.cells()[index])
    };
    (0..most).find(stops).unwrap_or(most)
}

fn advance(notes: &Notes, mut pose: Pose, mut steps: u32, wrap: impl Fn(Pose) -> Pose) -> Pose {
    loop {
        let (step, free) = (pose.1.step(), run(notes, pose, steps, |tile| tile == OPEN));
        pose.0 += step * free.into();
        if (free == steps) | (notes.board[pose.0 + step] == WALL) {
            return pose;
        }
        match wrap(pose) {
            (beyond, _) if notes.board[beyond] == WALL => return pose,
            wrapped => (pose, steps) = (wrapped, steps - free - 1),
        }
    }
}

/// As [`Notes::walk`].
pub fn walk(notes: &Notes, wrap: impl Fn(Pose) -> Pose) -> Pose {
    let (mut at, mut facing) = (notes.start, Direction::Right);
    for &next in &notes.path {
        match next {
            Move::Turn(quarters) => facing = facing.turn(quarters.into()),
            Move::Forward(steps) => (at, facing) = advance(notes, (at, facing), steps, &wrap),
        }
    }
    (at, facing)
}

/// As [`Notes::wrap_round`].
pub fn wrap_round(notes: &Notes, (at, facing): Pose) -> Pose {
    let behind = run(notes, (at, facing.opposite()), u32::MAX, |tile| tile != OUTSIDE);
    (at - facing.step() * behind.into(), facing)
}
