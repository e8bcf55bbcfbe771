//! How the launcher builds the xtask, and the xtask `advent`. Both compile this file, as the launcher
//! must build at once and so has no dependencies.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

/// In each kept program's folder. Whoever runs the program holds a shared lock on it.
const IN_USE: &str = "in-use";

/// The right to build. One process has it at a time, from starting cargo to keeping the result, as
/// cargo writes every choice of days to the same path.
pub struct Builder {
    root: PathBuf,
    /// For what the builds need besides the checkout.
    pub scratch: PathBuf,
    _turn: File,
}

/// A copy of a built program that nothing changes or deletes while this is held.
pub struct Program {
    pub path: PathBuf,
    _in_use: File,
}

impl Builder {
    /// Waits until no other process builds in the checkout at `root`.
    pub fn take_turn(root: &Path) -> io::Result<Self> {
        let scratch = target_folder(root)?.join("xtask");
        fs::create_dir_all(&scratch)?;
        let turn = File::create(scratch.join("turn"))?;
        if turn.try_lock().is_err() {
            eprintln!("Waiting for another command's build");
            turn.lock()?;
        }
        Ok(Self { root: root.into(), scratch, _turn: turn })
    }

    /// `cargo build` in the workspace at `folder`.
    pub fn cargo_build(&self, folder: &Path) -> io::Result<Command> {
        let mut cargo = cargo();
        cargo.current_dir(folder).arg("build").arg("--target-dir").arg(target_folder(&self.root)?);
        Ok(cargo)
    }

    /// `cargo build` for a workspace with this manifest, and the checkout's versions and profiles.
    ///
    /// Cargo takes a crate within a workspace's folder for another than the same crate seen from
    /// outside. `mine/` sees the checkout's crates from outside, so every build does, and each crate
    /// is compiled once for all of them.
    pub fn cargo_build_outside(&self, name: &str, manifest: &str) -> io::Result<Command> {
        let folder = self.scratch.join(name);
        fs::create_dir_all(&folder)?;
        fs::write(
            folder.join("Cargo.toml"),
            format!("{manifest}\n[workspace]\nresolver = \"3\"\n"),
        )?;
        fs::write(folder.join("Cargo.lock"), fs::read(self.root.join("Cargo.lock"))?)?;
        let mut cargo = self.cargo_build(&self.root)?;
        cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
        // Read as a config, a manifest gives its profiles.
        cargo.arg("--config").arg(self.root.join("Cargo.toml"));
        Ok(cargo)
    }

    /// Copies the program that was just built, and deletes earlier copies that nobody runs.
    ///
    /// A program starts its children by its own path, which must not come to mean another build.
    /// Windows also refuses to replace a program that is running.
    pub fn keep(self, built: &Path) -> io::Result<Program> {
        let name = built.file_name().unwrap_or_default();
        let copies = self.scratch.join("programs").join(name);
        fs::create_dir_all(&copies)?;
        let (content, mut same) = (fs::read(built)?, None);
        for copy in copies.read_dir()? {
            let copy = copy?.path();
            // Some systems scan each new program, so a copy is used for as long as it is right.
            if fs::read(copy.join(name)).is_ok_and(|copied| copied == content) {
                same = Some(copy);
            } else if File::create(copy.join(IN_USE)).is_ok_and(|it| it.try_lock().is_ok()) {
                // What cannot be deleted now is tried again after the next build.
                let _ = fs::remove_dir_all(copy);
            }
        }
        let folder = same.map_or_else(|| copy_to_new_folder(built, name, &copies), Ok)?;
        let in_use = File::create(folder.join(IN_USE))?;
        in_use.lock_shared()?;
        Ok(Program { path: folder.join(name), _in_use: in_use })
    }
}

/// The folder is named after the time, so that a path is never used for a second build.
fn copy_to_new_folder(built: &Path, name: &OsStr, copies: &Path) -> io::Result<PathBuf> {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    let folder = copies.join(now.as_micros().to_string());
    fs::create_dir(&folder)?;
    fs::copy(built, folder.join(name))?;
    Ok(folder)
}

/// Where builds go. Without a variable it is the one that `.cargo/config.toml` names.
pub fn target_folder(root: &Path) -> io::Result<PathBuf> {
    let chosen = env::var_os("CARGO_TARGET_DIR").or_else(|| env::var_os("CARGO_BUILD_TARGET_DIR"));
    std::path::absolute(chosen.map_or_else(|| root.join("target"), PathBuf::from))
}

pub fn cargo() -> Command {
    command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// A command without what `cargo run` says about the launcher's package. ring's build script watches
/// those variables, so it would build again each time a plain `cargo build` came in between.
pub fn command(program: impl AsRef<OsStr>) -> Command {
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
