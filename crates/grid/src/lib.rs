//! Square, hex and N-dimensional geometry for puzzles.
//!
//! One convention holds throughout: `x` comes first and grows to the right, and `y` grows down the
//! page, as the lines of an input do.

mod dense;
pub mod hex;
mod point;
#[doc(hidden)]
pub mod simd;
mod syntax;

pub use dense::Grid;
pub use point::Point;
pub use syntax::SyntaxError;
