//! The environment's variables, and Advent's own folder of settings.

use std::path::PathBuf;

use anyhow::{Context, Result};

/// A variable that is set to more than white space.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

/// The system's folder for settings.
pub(crate) fn config_folder() -> Result<PathBuf> {
    // `dirs` ignores the environment on Windows, where a test would then write the real cookie.
    let moved = variable("APPDATA").filter(|_| cfg!(windows)).map(PathBuf::from);
    moved.or_else(dirs::config_dir).context("there is no home folder")
}

/// A file of Advent's own, outside any checkout.
pub fn own_file(name: &str) -> Result<PathBuf> {
    Ok(config_folder()?.join("advent").join(name))
}
