//! Someone with a home folder, a working folder, a clock and a site of their own.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;

use advent_store::Date;
use advent_store::clock::{Clock, Moment};
use tempfile::{Builder, TempDir};

use crate::server::Server;

pub const COOKIE: &str = "0123456789abcdef0123456789abcdef";

/// The system's folder for settings, from the home folder.
pub const CONFIG: &str =
    if cfg!(target_os = "macos") { "Library/Application Support" } else { ".config" };

/// How the variables begin that a player does not inherit. With cargo's, ring would be built anew.
const SETTINGS: [&str; 10] = [
    "ADVENT_",
    "AOC_",
    "AOCD_",
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "CLICOLOR",
    "GIT_",
    "NO_COLOR",
    "RUST_BACKTRACE",
    "XDG_",
];

pub struct Player {
    folder: TempDir,
    /// After `folder`, so that it is given up once that is deleted.
    _turn: Option<File>,
    program: &'static str,
    build_folder: Option<PathBuf>,
    pub server: Server,
    pub clock: Clock,
}

pub fn opening(year: u16, day: u8) -> Moment {
    Date { year, day }.opening().unwrap()
}

impl Player {
    /// An hour after 2020/03 opened, with no cookie. Commands go to `program`.
    pub fn new(program: &'static str) -> Self {
        Self::within(TempDir::new().unwrap(), program, None)
    }

    /// A player who compiles. Such players take turns in one folder of `scratch`, as they share a
    /// build folder, where crates of one name would be mixed up and each new path would pile up.
    pub fn compiling(program: &'static str, scratch: &Path) -> Self {
        fs::create_dir_all(scratch).unwrap();
        let turn = File::create(scratch.join("player.lock")).unwrap();
        turn.lock().unwrap();
        let _ = fs::remove_dir_all(scratch.join("player"));
        let folder = Builder::new().prefix("player").rand_bytes(0).tempdir_in(scratch).unwrap();
        Self {
            build_folder: scratch.parent().map(Into::into),
            ..Self::within(folder, program, Some(turn))
        }
    }

    fn within(folder: TempDir, program: &'static str, turn: Option<File>) -> Self {
        let clock = || Clock::File(folder.path().join("clock"));
        let (server, clock) = (Server::start(clock()), clock());
        let player = Self { folder, _turn: turn, program, build_folder: None, server, clock };
        player.set_time(opening(2020, 3) + Duration::from_hours(1));
        player.write("inputs/README.md", "");
        player
    }

    pub fn logged_in(self) -> Self {
        self.write_at_home(&format!("{CONFIG}/advent/session"), COOKIE);
        self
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
        advent_store::file::replace(&self.path(path), text).unwrap();
    }

    pub fn write_at_home(&self, path: &str, text: &str) {
        advent_store::file::replace(&self.home().join(path), text).unwrap();
    }

    /// A program in the player's world, which shares only the toolchain and its compiled
    /// dependencies with the real one.
    pub fn program(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        for (name, _) in std::env::vars_os() {
            if SETTINGS.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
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
            .envs(self.build_folder.iter().map(|folder| ("CARGO_BUILD_BUILD_DIR", folder)))
            .env("GIT_CEILING_DIRECTORIES", self.folder.path())
            .env("ADVENT_SITE_URL", &self.server.address)
            .env("ADVENT_CONTACT", "the-tests")
            .env("ADVENT_TEST_CLOCK", self.folder.path().join("clock"))
            .env("ADVENT_TEST_PROFILE", "dev");
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.program(self.program, arguments)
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
    #[track_caller]
    fn ran(&mut self) -> Ran {
        Ran::of(self.output().unwrap())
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
    /// It checks that the cookie is not in what was printed.
    #[track_caller]
    pub(crate) fn of(Output { status, stdout, stderr }: Output) -> Self {
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let all = format!("{stdout}{stderr}").replace('\\', "/");
        assert!(!all.contains(COOKIE), "the cookie is shown:\n{all}");
        Self { code: status.code(), stdout, all }
    }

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
