//! Someone with a home folder, a workspace with no days, a clock and a site of their own.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;

use advent_site::Date;
use advent_site::clock::{Clock, Moment};
use tempfile::TempDir;
use toml_edit::{Array, DocumentMut, value};

use crate::server::Server;

pub const COOKIE: &str = "0123456789abcdef0123456789abcdef";

/// The system's folder for settings, from the home folder.
pub const CONFIG: &str =
    if cfg!(target_os = "macos") { "Library/Application Support" } else { ".config" };

pub struct Player {
    folder: TempDir,
    pub server: Server,
    pub clock: Clock,
}

pub fn opening(year: u16, day: u8) -> Moment {
    Date { year, day }.opening().unwrap()
}

impl Player {
    /// An hour after 2020/03 opened, with no cookie.
    pub fn logged_out() -> Self {
        let folder = TempDir::new().unwrap();
        let clock = || Clock::File(folder.path().join("clock"));
        let player = Self { server: Server::start(clock()), clock: clock(), folder };
        player.set_time(opening(2020, 3) + Duration::from_hours(1));
        player.lay_out_workspace();
        player
    }

    pub fn new() -> Self {
        let player = Self::logged_out();
        player.write_at_home(&format!("{CONFIG}/advent/session"), COOKIE);
        player
    }

    /// This checkout's `advent` crate and template, over its libraries where they are.
    fn lay_out_workspace(&self) {
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let read = |path| fs::read_to_string(checkout.join(path)).unwrap();
        let mut manifest: DocumentMut = read("Cargo.toml").parse().unwrap();
        manifest["workspace"]["members"] =
            value(Array::from_iter(["crates/advent", "crates/2*/day*"]));
        for (_, dependency) in
            manifest["workspace"]["dependencies"].as_table_mut().unwrap().iter_mut()
        {
            if let Some(path) = dependency.get("path").and_then(|path| path.as_str()) {
                dependency["path"] = value(checkout.join(path).to_str().unwrap());
            }
        }
        self.write("Cargo.toml", &manifest.to_string());
        for path in [
            ".gitignore",
            "Cargo.lock",
            "rustfmt.toml",
            "crates/advent/Cargo.toml",
            "crates/advent/src/lib.rs",
            "crates/advent/src/main.rs",
            "inputs/README.md",
            "xtask/template/day.rs",
            "xtask/template/manifest.toml",
        ] {
            self.write(path, &read(path));
        }
    }

    pub fn set_time(&self, time: Moment) {
        fs::write(self.folder.path().join("clock"), time.as_millis().to_string()).unwrap();
    }

    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// A path in the workspace.
    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join("workspace").join(path)
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        advent_site::store::replace(&self.path(path), text).unwrap();
    }

    pub fn write_at_home(&self, path: &str, text: &str) {
        advent_site::store::replace(&self.home().join(path), text).unwrap();
    }

    /// A program in the player's world, which shares only the toolchain and its compiled
    /// dependencies with the real one.
    pub fn program(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        for (name, _) in std::env::vars_os() {
            let prefixes = ["ADVENT_", "AOC_", "AOCD_", "XDG_", "GIT_", "CLICOLOR", "NO_COLOR"];
            if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
                command.env_remove(name);
            }
        }
        for (name, usual) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            let usual = || std::env::home_dir().unwrap_or_default().join(usual).into();
            command.env(name, std::env::var_os(name).unwrap_or_else(usual));
        }
        command
            .envs([("HOME", self.home()), ("USERPROFILE", self.home())])
            .env("APPDATA", self.home().join(CONFIG))
            .env("CARGO_NET_OFFLINE", "true")
            .env("CARGO_TARGET_DIR", self.path("target"))
            .env("CARGO_BUILD_BUILD_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
            .env("GIT_CEILING_DIRECTORIES", self.folder.path())
            .env("ADVENT_SITE_URL", &self.server.address)
            .env("ADVENT_CONTACT", "the-tests")
            .env("ADVENT_TEST_CLOCK", self.folder.path().join("clock"))
            .env("ADVENT_TEST_PROFILE", "dev");
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_xtask"), arguments)
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).ran()
    }

    /// Starts the commands together, and waits for all.
    pub fn run_at_once<const N: usize>(&self, commands: [&str; N]) -> [Ran; N] {
        std::thread::scope(|scope| {
            commands.map(|it| scope.spawn(move || self.run(it))).map(|it| it.join().unwrap())
        })
    }
}

pub trait Run {
    fn ran(&mut self) -> Ran;
    fn fed(&mut self, text: &str) -> &mut Self;
}

impl Run for Command {
    /// Runs it, and checks that the cookie is not in what it prints.
    #[track_caller]
    fn ran(&mut self) -> Ran {
        let Output { status, stdout, stderr } = self.output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let all = format!("{stdout}{stderr}").replace('\\', "/");
        assert!(!all.contains(COOKIE), "the cookie is shown:\n{all}");
        Ran { code: status.code(), stdout, all }
    }

    fn fed(&mut self, text: &str) -> &mut Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
        self.stdin(file)
    }
}

/// A finished command.
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    /// Standard output and error, with Windows' paths spelled like the others.
    all: String,
}

impl Ran {
    #[track_caller]
    pub fn succeeds(&self) -> &Self {
        assert_eq!(self.code, Some(0), "{}", self.all);
        self
    }

    #[track_caller]
    pub fn fails(&self) -> &Self {
        assert_eq!(self.code, Some(1), "{}", self.all);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.all.contains(words), "no {words:?} in:\n{}", self.all);
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(!self.all.contains(words), "{words:?} is in:\n{}", self.all);
        self
    }
}
