//! A player's commands, run as processes against a server on loopback.
//!
//! The xtask runs the site's commands through the same code as `advent`, without building
//! anything, so only `whole_day` pays for a compiler.

mod accounts;
mod cargo_aoc;
mod fetch;
mod leaderboard;
mod login;
mod player;
mod read;
mod replies;
mod scaffold;
mod server;
mod stars;
mod submit;
mod whole_day;
