//! A player's commands, run as processes against a server on loopback.
//!
//! The xtask runs the site's commands through the same code as `advent`, without building
//! anything, so only `whole_day` pays for a compiler.

mod cargo_aoc;
mod fetch;
mod login;
mod player;
mod read;
mod replies;
mod scaffold;
mod server;
mod submit;
mod whole_day;
