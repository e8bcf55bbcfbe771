//! A player's commands, run as processes against a server on loopback.
#![allow(missing_docs, clippy::missing_panics_doc, reason = "it is only for tests")]

pub mod player;
pub mod replies;
pub mod server;
#[cfg(unix)]
mod terminal;
pub mod watching;
