//! One module a command, each with its arguments and what it does.

pub mod bench;
pub mod run;
pub mod sample;
pub mod verify;
