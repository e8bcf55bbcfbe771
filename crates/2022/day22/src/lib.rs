//! # [Monkey Map](https://adventofcode.com/2022/day/22)
//!
//! Follow a path over a board with walls. Where does it end if each edge leads to the opposite one,
//! and where if the board is folded into a cube?
//!
//! **Folding gives each face its own axes in space, and a step over an edge is then the same on
//! every net.** The walker goes on to the face that it was heading towards, and heads away from the
//! face that it left.
//!
//! Techniques: geometry, simulation.
//!
//! Limits: 2,000 rows and columns, and a path of 200,000 moves and 100,000,000 steps. Part 2 takes
//! any of the eleven nets of a cube, at any size.

mod cube;
mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use cube::Cube;
use nom::branch::alt;
use nom::multi::many1;
use nom::sequence::separated_pair;

const LONGEST_SIDE: usize = 2000;
const MOST_MOVES: usize = 200_000;
const MOST_STEPS: u64 = 100_000_000;
const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const OUTSIDE: u8 = b' ';

/// The board and the path.
pub struct Notes {
    /// With a border of [`OUTSIDE`], so that rows and columns count from 1.
    board: Grid<u8>,
    start: Point,
    path: Vec<Move>,
}

#[derive(Clone, Copy)]
enum Move {
    Forward(u32),
    /// In quarters, clockwise.
    Turn(i8),
}

type Pose = (Point, Direction);

impl Notes {
    /// Walks the path, and gives the last pose. `wrap` says where a step off the board leads, and
    /// the picture follows each step through `visit`.
    fn walk(&self, wrap: impl Fn(Pose) -> Pose, mut visit: impl FnMut(Point)) -> Pose {
        let (mut at, mut facing) = (self.start, Direction::Right);
        for &next in &self.path {
            match next {
                Move::Turn(quarters) => facing = facing.turn(quarters.into()),
                Move::Forward(steps) => {
                    for _ in 0..steps {
                        let mut ahead = (at + facing, facing);
                        if self.board[ahead.0] == OUTSIDE {
                            ahead = wrap((at, facing));
                        }
                        if self.board[ahead.0] == WALL {
                            break;
                        }
                        (at, facing) = ahead;
                        visit(at);
                    }
                }
            }
        }
        (at, facing)
    }

    /// Where a step off the flat board leads: to the last tile behind the walker.
    fn wrap_round(&self, (at, facing): Pose) -> Pose {
        let behind = self.board.ray(at, facing.opposite().step());
        let far_end = behind.take_while(|&(_, &tile)| tile != OUTSIDE).last();
        (far_end.map_or(at, |(end, _)| end), facing)
    }

    fn cube(&self) -> Result<Cube> {
        Ok(Cube::fold(&self.board).ok_or("the board does not fold into a cube")?)
    }
}

fn password((at, facing): Pose) -> i64 {
    // `Direction` counts from up, and the password from the right.
    1000 * at.y + 4 * at.x + facing.turn_left() as i64
}

/// Reads the board, a blank line, and the path.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Notes> {
    let row = run_of("a space, `.` or `#`", |byte| matches!(byte, OPEN | WALL | OUTSIDE));
    let turn = one_byte("`L` or `R`", |byte| {
        [(b'L', -1), (b'R', 1)].into_iter().find(|turn| turn.0 == byte)
    });
    let path =
        many1(alt((turn.map(|(_, quarters)| Move::Turn(quarters)), number.map(Move::Forward))));
    let (rows, path) = parse_all(separated_pair(lines(row), blank_line, path), input)?;

    let width = rows.iter().map(|row| row.len()).fold(0, usize::max);
    ensure!(width.max(rows.len()) <= LONGEST_SIDE, "the limit is {LONGEST_SIDE} rows and columns");
    let length = |next: &Move| if let Move::Forward(steps) = *next { steps.into() } else { 0 };
    ensure!(path.len() <= MOST_MOVES, "the limit is {MOST_MOVES} moves");
    ensure!(path.iter().map(length).sum::<u64>() <= MOST_STEPS, "the limit is {MOST_STEPS} steps");
    let mut board = Grid::filled(width + 2, rows.len() + 2, OUTSIDE);
    for (tiles, row) in board.cells_mut().chunks_mut(width + 2).skip(1).zip(&rows) {
        tiles[1..=row.len()].copy_from_slice(row.as_bytes());
    }
    let start = rows[0].find('.').ok_or("the top row has no open tile to start on")?;
    Ok(Notes { board, start: Point::new(start as i64 + 1, 1), path })
}

/// The password on the flat board.
#[aoc(day22, part1, plain)]
pub fn part1_plain(notes: &Notes) -> i64 {
    password(notes.walk(|pose| notes.wrap_round(pose), |_| ()))
}

/// The password on the cube.
#[aoc(day22, part2, plain)]
pub fn part2_plain(notes: &Notes) -> Result<i64> {
    let cube = notes.cube()?;
    Ok(password(notes.walk(|pose| cube.cross(pose), |_| ())))
}

/// Part 1, tuned.
#[aoc(day22, part1)]
pub fn part1(notes: &Notes) -> i64 {
    password(fast::walk(notes, |pose| fast::wrap_round(notes, pose)))
}

/// Part 2, tuned.
#[aoc(day22, part2)]
pub fn part2(notes: &Notes) -> Result<i64> {
    let cube = notes.cube()?;
    Ok(password(fast::walk(notes, |pose| cube.cross(pose))))
}

day!(
    2022, 22, "Monkey Map",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
