//! What `cargo xtask` and `cargo aoc` start.
//!
//! `cargo run` either echoes its arguments, which may hold a cookie, or hides the progress of a
//! minute's build. This builds at once, so it can be run quietly and show that progress itself.

use std::env;
use std::ffi::OsStr;
use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let launcher = env::current_exe()?;
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let mut build = command(cargo);
    // Release, so that the xtask and `advent` share their compiled dependencies.
    build.args(["build", "--release", "--package", "xtask"]);
    // In `mine/`, the nearest workspace is the player's.
    let here = env::current_dir()?;
    if let Some(root) = here.ancestors().find(|it| it.join("xtask/launcher/Cargo.toml").is_file()) {
        build.arg("--manifest-path").arg(root.join("Cargo.toml"));
    }
    if !build.status()?.success() {
        return Ok(ExitCode::FAILURE);
    }
    let xtask = launcher.with_file_name("xtask").with_extension(env::consts::EXE_EXTENSION);
    let mut xtask = command(xtask);
    xtask.args(env::args_os().skip(1));
    hand_over(xtask)
}

/// A command without what `cargo run` says about this package. ring's build script watches those
/// variables, so it would build again each time a plain `cargo build` came in between.
fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"]
            .iter()
            .any(|prefix| name.to_string_lossy().starts_with(prefix))
        {
            command.env_remove(name);
        }
    }
    command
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
