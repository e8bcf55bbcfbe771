//! What Advent keeps on a player's machine: the inputs folder and the settings, with the calendar
//! and clock that they go by. Nothing here uses the network.
//!
//! This crate serves the `advent` command and is not part of the stable interface.

mod account;
mod answers;
pub mod calendar;
pub mod clock;
mod contact;
mod cookie;
mod date;
pub mod file;
pub mod guesses;
mod ignore;
mod inputs;
mod number;
pub mod settings;
pub mod text;

pub use account::Account;
pub use answers::Answers;
pub use contact::Contact;
pub use cookie::Cookie;
pub use date::Date;
pub use guesses::Verdict;
pub use inputs::Inputs;
pub use number::repeats;
