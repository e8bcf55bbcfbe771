//! Square, hex and N-dimensional geometry for puzzles.
//!
//! One convention holds throughout: `x` comes first and grows to the right, and `y` grows down the
//! page, as the lines of an input do.

mod bounds;
mod cuboid;
mod dense;
mod direction;
mod frontier;
pub mod hex;
mod letters;
mod point;
mod rotation;
mod sparse;
mod syntax;

pub use bounds::Bounds;
pub use cuboid::Cuboid;
pub use dense::{Grid, NotAGrid, Path, Regions, Symmetry};
pub use direction::{Direction, Direction8};
pub use frontier::Frontier;
pub use letters::{UnreadableLetters, draw_letters, read_letters};
pub use point::{Point, Point3, PointN};
pub use rotation::Rotation;
pub use sparse::SparseGrid;
pub use syntax::SyntaxError;
