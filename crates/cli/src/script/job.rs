//! A shell and every process under it, so that they can all be ended.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{end, shell, supervise_if_asked};
#[cfg(windows)]
pub use windows::{end, shell, supervise_if_asked};
