//! Why a request, or one part of it, failed.

use std::fmt::Display;

use advent_puzzle::Error;
use advent_run::text::Cleaned;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize, Serialize)]
pub struct Fault {
    pub message: String,
    /// The line and column in the input as the player gave it.
    position: Option<(usize, usize)>,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        Self { message: cause.to_string(), position: None }
    }

    /// What a day said of `input`.
    pub fn in_input(error: &Error, input: &Cleaned) -> Self {
        let position = input.position_of(error).map(|at| (at.line, at.column));
        Self { message: error.message().into(), position }
    }
}
