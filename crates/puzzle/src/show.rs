//! How a day lets people watch it: as frames of plain data, which `advent show` draws.
//!
//! The day writes an ordinary loop that offers each step to a [`Film`], and names that function
//! under the key `show` in [`day!`](crate::day!). A picture is made only if a viewer asks for it,
//! so a step that nobody looks at costs next to nothing.
//!
//! ```
//! use advent_grid::Point;
//! use advent_puzzle::show::{Colour, Film, Picture};
//! use advent_puzzle::{Part, Result};
//!
//! pub fn frames(input: &str, _: Part, film: &mut Film) -> Result<()> {
//!     film.captions("Hour", "brick(s)");
//!     let mut wall = Vec::new();
//!     for hour in 1..=input.len() as u64 {
//!         wall.push(Point::new(hour as i64, 0));
//!         film.frame(hour, wall.len(), || {
//!             Picture::squares(Colour::Dark).mark(Colour::Red, wall.iter().copied())
//!         })?;
//!     }
//!     Ok(())
//! }
//!
//! let mut captions = Vec::new();
//! Film::record(&|film| frames("##", Part::One, film), &mut |frame| {
//!     captions.push(frame.to_string());
//!     std::ops::ControlFlow::Continue(())
//! })?;
//! assert_eq!(captions, ["Hour 1: 1 brick", "Hour 2: 2 bricks"]);
//! # Ok::<(), advent_puzzle::Error>(())
//! ```

mod film;
mod picture;
mod search;
#[cfg(feature = "testing")]
pub(crate) mod still;

pub use film::{Film, Frame, Script};
pub use picture::{Colour, Panel, Picture};
