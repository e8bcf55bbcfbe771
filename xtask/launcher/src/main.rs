//! What `cargo xtask` and `cargo aoc` start.
//!
//! `cargo run` either echoes its arguments, which may hold a cookie, or hides the progress of a
//! minute's build. This builds at once, so it can be run quietly and show that progress itself.

mod builder;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, io};

use crate::builder::Builder;

fn main() -> ExitCode {
    launch().unwrap_or_else(|error| {
        eprintln!("error: cannot build and start the xtask: {error}");
        ExitCode::FAILURE
    })
}

fn launch() -> io::Result<ExitCode> {
    let here = env::current_dir()?;
    // In `mine/`, the nearest workspace is the player's.
    let root = here.ancestors().find(|it| it.join("xtask/launcher/Cargo.toml").is_file());
    let root = root.ok_or_else(|| io::Error::other("this folder is not in an Advent workspace"))?;
    let builder = Builder::take_turn(root)?;
    // Release, so that the xtask and `advent` share their compiled dependencies.
    if !builder
        .cargo_build_outside("xtask-program", &manifest(root))?
        .arg("--release")
        .status()?
        .success()
    {
        return Ok(ExitCode::FAILURE);
    }
    let built =
        env::current_exe()?.with_file_name("xtask").with_extension(env::consts::EXE_EXTENSION);
    let program = builder.keep(&built)?;
    let mut xtask = builder::command(&program.path);
    xtask.args(env::args_os().skip(1));
    hand_over(xtask)
}

/// A package that is the xtask's `main` and nothing else.
fn manifest(root: &Path) -> String {
    let xtask = root.join("xtask").to_string_lossy().replace('\\', r"\\").replace('"', r#"\""#);
    format!(
        r#"package = {{ name = "xtask-program", edition = "2024" }}
bin = [{{ name = "xtask", path = "{xtask}/src/main.rs" }}]
dependencies.xtask.path = "{xtask}"
"#
    )
}

/// Becomes the xtask, so that signals reach it.
#[cfg(unix)]
fn hand_over(mut xtask: Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(&mut xtask))
}

#[cfg(not(unix))]
fn hand_over(mut xtask: Command) -> io::Result<ExitCode> {
    Ok(xtask.status()?.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}
