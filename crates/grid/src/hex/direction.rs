//! The names of the six directions.

use nom::IResult;

use super::{Hex, STEPS};
use crate::syntax::{SyntaxError, expected};

/// A direction among hexagons with pointy tops, which lie in rows.
///
/// ```
/// use advent_grid::hex::Pointy;
///
/// assert_eq!(Pointy::parse::<()>("nee"), Ok(("e", Pointy::NorthEast)));
/// assert_eq!(Pointy::NorthEast.turn(1), Pointy::East);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Pointy {
    East,
    SouthEast,
    SouthWest,
    West,
    NorthWest,
    NorthEast,
}

/// A direction among hexagons with flat tops, which stand in columns.
///
/// ```
/// use advent_grid::hex::Flat;
///
/// assert_eq!(Flat::parse::<()>("n,se"), Ok((",se", Flat::North)));
/// assert_eq!(Flat::NorthEast.step() + Flat::NorthWest.step(), Flat::North.step());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Flat {
    SouthEast,
    South,
    SouthWest,
    NorthWest,
    North,
    NorthEast,
}

pub(super) const POINTY_NAMES: &str = "a step: e, w, ne, nw, se or sw";

macro_rules! directions {
    ($type:ident: $($variant:ident $name:literal),*) => {
        impl $type {
            /// All six, clockwise.
            pub const ALL: [Self; 6] = [$(Self::$variant),*];

            /// The step to the neighbour in this direction.
            #[inline]
            pub const fn step(self) -> Hex {
                STEPS[self as usize]
            }

            /// Turned clockwise by `sixths` of a circle.
            pub const fn turn(self, sixths: i32) -> Self {
                Self::ALL[(self as usize + sixths.rem_euclid(6) as usize) % 6]
            }

            /// The compass letters, in lower case.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

directions!(Pointy: East "e", SouthEast "se", SouthWest "sw", West "w", NorthWest "nw", NorthEast "ne");
directions!(Flat: SouthEast "se", South "s", SouthWest "sw", NorthWest "nw", North "n", NorthEast "ne");

impl Pointy {
    /// A nom parser of `e`, `w`, `ne`, `nw`, `se` or `sw`.
    #[inline]
    pub fn parse<'a, E: SyntaxError<'a>>(input: &'a str) -> IResult<&'a str, Self, E> {
        let named = |direction: Self| Some((input.strip_prefix(direction.name())?, direction));
        Self::ALL.into_iter().find_map(named).ok_or_else(|| expected(POINTY_NAMES, input))
    }
}

impl Flat {
    /// A nom parser of `n`, `s`, `ne`, `nw`, `se` or `sw`.
    #[inline]
    pub fn parse<'a, E: SyntaxError<'a>>(input: &'a str) -> IResult<&'a str, Self, E> {
        const TABLE: [[Flat; 3]; 2] = [
            [Flat::North, Flat::NorthEast, Flat::NorthWest],
            [Flat::South, Flat::SouthEast, Flat::SouthWest],
        ];
        let is =
            |index: usize, letter: u8| usize::from(input.as_bytes().get(index) == Some(&letter));
        if is(0, b'n') + is(0, b's') == 0 {
            return Err(expected("a step: n, s, ne, nw, se or sw", input));
        }
        // A table, because the steps of a path are too random for branches.
        let (east, west) = (is(1, b'e'), is(1, b'w'));
        Ok((&input[1 + east + west..], TABLE[is(0, b's')][east + 2 * west]))
    }
}
