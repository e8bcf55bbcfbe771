//! Asking the player, where there is one to ask.

use std::io::{IsTerminal, Write, stderr, stdin};

use anyhow::Result;

use crate::terminal::plain;

/// Whether the player says yes, or `None` away from a terminal.
pub fn ask(question: &str) -> Result<Option<bool>> {
    if !(stdin().is_terminal() && stderr().is_terminal()) {
        return Ok(None);
    }
    write!(stderr(), "{} [y/N] ", plain(question))?;
    let mut reply = String::new();
    stdin().read_line(&mut reply)?;
    Ok(Some(matches!(reply.trim().to_lowercase().as_str(), "y" | "yes")))
}
