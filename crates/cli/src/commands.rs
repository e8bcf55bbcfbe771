//! One module a command, each with its arguments and what it does.

pub mod bench;
pub mod completions;
pub mod fetch;
pub mod life;
pub mod login;
pub mod maze;
pub mod read;
pub mod run;
pub mod run_all;
pub mod sample;
pub mod show;
pub mod submit;
pub mod verify;
