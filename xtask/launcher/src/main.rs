//! What `cargo xtask` and `cargo aoc` start.
//!
//! `cargo run` either echoes its arguments, which may hold a cookie, or hides the progress of a
//! minute's build. This builds at once, so it can be run quietly and show that progress itself.

use std::env;
use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let launcher = env::current_exe()?;
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    // Release, so that the xtask and `advent` share their compiled dependencies.
    if !Command::new(cargo).args(["build", "--release", "--package", "xtask"]).status()?.success() {
        return Ok(ExitCode::FAILURE);
    }
    let xtask = launcher.with_file_name("xtask").with_extension(env::consts::EXE_EXTENSION);
    let mut xtask = Command::new(xtask);
    xtask.args(env::args_os().skip(1));
    hand_over(xtask)
}

/// Becomes the xtask, so that signals reach it.
#[cfg(unix)]
fn hand_over(mut xtask: Command) -> std::io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(&mut xtask))
}

#[cfg(not(unix))]
fn hand_over(mut xtask: Command) -> std::io::Result<ExitCode> {
    Ok(xtask.status()?.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}
