//! Draws the frames of [`advent_puzzle::show`] in a terminal, as a GIF or as a PNG. Without the
//! features `terminal` and `files`, a [`Projector`] still gives their pixels.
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

// Some helpers serve only the files or only the terminal.
#![cfg_attr(not(all(feature = "files", feature = "terminal")), allow(dead_code))]

mod blend;
mod canvas;
mod extent;
#[cfg(feature = "files")]
mod image;
mod layout;
mod paint;
mod palette;
#[cfg(feature = "terminal")]
mod player;
mod projector;
mod reel;
mod tile;

pub use palette::Palette;
pub use projector::{Aim, Projector, Shot};
pub use reel::Reel;
