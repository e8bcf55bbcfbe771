//! Draws the frames of [`advent_puzzle::show`] in a terminal, as a GIF or as a PNG.
//!
//! No frame is kept. A [`Reel`] runs its script once to count the frames, once to find a view that
//! holds them all, and once more to draw them.
//!
//! ```
//! use advent_grid::Point;
//! use advent_puzzle::show::{Colour, Film, Picture};
//! use advent_view::Reel;
//!
//! let falling = |film: &mut Film| {
//!     (0..10).try_for_each(|step| {
//!         let flake = Point::new(0, step as i64);
//!         film.frame(step, 1, || Picture::squares(Colour::Dark).mark(Colour::White, [flake]))
//!     })
//! };
//! let mut gif = Vec::new();
//! Reel::new(&falling).write_gif(&mut gif)?;
//! assert!(gif.starts_with(b"GIF89a"));
//! # Ok::<(), anyhow::Error>(())
//! ```

mod blend;
mod canvas;
mod extent;
mod image;
mod layout;
mod paint;
mod palette;
mod player;
mod reel;
mod tile;

pub use palette::Palette;
pub use reel::Reel;
