//! The four and the eight directions. Up and north are both towards smaller `y`.

#[cfg(test)]
mod tests;

use std::ops::{Add, AddAssign};

use nom::IResult;

use crate::Point;
use crate::syntax::{SyntaxError, expected};

/// A direction along an axis. As a number it counts quarter turns clockwise from up.
///
/// ```
/// use advent_grid::{Direction, Point};
///
/// let heading = Direction::from_arrow(b'>').unwrap().turn_right();
/// assert_eq!(heading, Direction::Down);
/// assert_eq!(Point::ORIGIN + heading + heading.step() * 2, Point::new(0, 3));
/// assert_eq!(Direction::parse::<()>("W12"), Ok(("12", Direction::Left)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// `^`, `U` or `N`.
    Up,
    /// `>`, `R` or `E`.
    Right,
    /// `v`, `D` or `S`.
    Down,
    /// `<`, `L` or `W`.
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Reads `^`, `>`, `v` or `<`.
    #[inline]
    pub fn from_arrow(byte: u8) -> Option<Self> {
        (const { &Self::spelled(*b"^>v<") })[usize::from(byte)]
    }

    /// Reads `U`, `D`, `L` or `R`.
    #[inline]
    pub fn from_udlr(byte: u8) -> Option<Self> {
        (const { &Self::spelled(*b"URDL") })[usize::from(byte)]
    }

    /// Reads `N`, `E`, `S` or `W`.
    #[inline]
    pub fn from_nesw(byte: u8) -> Option<Self> {
        (const { &Self::spelled(*b"NESW") })[usize::from(byte)]
    }

    /// A nom parser of one direction in any of the three spellings.
    #[inline]
    pub fn parse<'a, E: SyntaxError<'a>>(input: &'a str) -> IResult<&'a str, Self, E> {
        let read =
            |byte| Self::from_arrow(byte).or(Self::from_udlr(byte)).or(Self::from_nesw(byte));
        match input.bytes().next().and_then(read) {
            Some(direction) => Ok((&input[1..], direction)),
            None => Err(expected("a direction", input)),
        }
    }

    /// One step this way.
    #[inline]
    pub const fn step(self) -> Point {
        Direction8::ALL[2 * self as usize].step()
    }

    /// The direction after this many quarter turns, clockwise if positive.
    #[inline]
    pub const fn turn(self, quarters: i64) -> Self {
        Self::ALL[(self as usize).wrapping_add(quarters as usize) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn turn_left(self) -> Self {
        self.turn(-1)
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn turn_right(self) -> Self {
        self.turn(1)
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turn(2)
    }

    /// The direction that each byte stands for. Moves come in no order, so comparing a byte with
    /// each letter would be a branch that the processor cannot foresee.
    const fn spelled([up, right, down, left]: [u8; 4]) -> [Option<Self>; 256] {
        let mut table = [None; 256];
        table[up as usize] = Some(Self::Up);
        table[right as usize] = Some(Self::Right);
        table[down as usize] = Some(Self::Down);
        table[left as usize] = Some(Self::Left);
        table
    }
}

/// A direction along an axis or a diagonal. As a number it counts eighths of a turn clockwise from
/// north.
///
/// ```
/// use advent_grid::{Direction8, Point};
///
/// let (_, wind) = Direction8::parse::<()>("NE").unwrap();
/// assert_eq!(wind.step(), Point::new(1, -1));
/// assert_eq!(wind.turn(3), Direction8::South);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction8 {
    /// Up.
    North,
    /// Up and right.
    NorthEast,
    /// Right.
    East,
    /// Down and right.
    SouthEast,
    /// Down.
    South,
    /// Down and left.
    SouthWest,
    /// Left.
    West,
    /// Up and left.
    NorthWest,
}

impl Direction8 {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// A nom parser of `NE`, `SE`, `SW`, `NW`, or anything that [`Direction::parse`] reads.
    #[inline]
    pub fn parse<'a, E: SyntaxError<'a>>(input: &'a str) -> IResult<&'a str, Self, E> {
        let diagonal = match input.get(..2) {
            Some("NE") => Self::NorthEast,
            Some("SE") => Self::SouthEast,
            Some("SW") => Self::SouthWest,
            Some("NW") => Self::NorthWest,
            _ => return Direction::parse(input).map(|(rest, straight)| (rest, straight.into())),
        };
        Ok((&input[2..], diagonal))
    }

    /// One step this way.
    #[inline]
    pub const fn step(self) -> Point {
        let steps = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let (x, y) = steps[self as usize];
        Point::new(x, y)
    }

    /// The direction after this many eighths of a turn, clockwise if positive.
    #[inline]
    pub const fn turn(self, eighths: i64) -> Self {
        Self::ALL[(self as usize).wrapping_add(eighths as usize) % 8]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turn(4)
    }
}

impl From<Direction> for Direction8 {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::ALL[2 * direction as usize]
    }
}

macro_rules! steps {
    ($($direction:ty),*) => {$(
        impl Add<$direction> for Point {
            type Output = Self;
            #[inline]
            fn add(self, direction: $direction) -> Self {
                self + direction.step()
            }
        }

        impl AddAssign<$direction> for Point {
            #[inline]
            fn add_assign(&mut self, direction: $direction) {
                *self += direction.step();
            }
        }
    )*};
}

steps!(Direction, Direction8);
