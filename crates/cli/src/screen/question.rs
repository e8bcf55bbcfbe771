//! Asking the player, where there is one to ask.

use std::fs::File;
use std::io::{BufRead, BufReader, IsTerminal, Write, stderr, stdin};

use anyhow::Result;

use crate::screen::terminal::plain;

const KEYBOARD: &str = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };

/// Whether there is a player at a terminal.
pub fn can_ask() -> bool {
    stdin().is_terminal() && stderr().is_terminal()
}

/// Whether the player says yes, or `None` away from a terminal.
pub fn ask(question: &str) -> Result<Option<bool>> {
    Ok(ask_for_text(&format!("{question} [y/N]"))?.as_deref().map(is_yes))
}

/// [`ask`], where Enter alone means yes. The end of the input does not.
pub fn ask_expecting_yes(question: &str) -> Result<Option<bool>> {
    let typed =
        can_ask().then(|| reply(&format!("{question} [Y/n]"), stdin().lock())).transpose()?;
    Ok(typed.map(|line| line.ends_with('\n') && line.trim().is_empty() || is_yes(&line)))
}

/// [`ask`], for a command that has taken its data from a pipe on standard input.
pub fn ask_beside_a_pipe(question: &str) -> Result<Option<bool>> {
    let Some(keyboard) = stderr().is_terminal().then(|| File::open(KEYBOARD).ok()).flatten() else {
        return ask(question);
    };
    Ok(Some(is_yes(&reply(&format!("{question} [y/N]"), BufReader::new(keyboard))?)))
}

/// The line that the player types, or `None` away from a terminal.
pub fn ask_for_text(question: &str) -> Result<Option<String>> {
    can_ask().then(|| Ok(reply(question, stdin().lock())?.trim().into())).transpose()
}

fn reply(question: &str, mut keyboard: impl BufRead) -> Result<String> {
    write!(stderr(), "{} ", plain(question))?;
    let mut line = String::new();
    keyboard.read_line(&mut line)?;
    Ok(line)
}

fn is_yes(reply: &str) -> bool {
    matches!(reply.trim().to_lowercase().as_str(), "y" | "yes")
}
