//! A player's checkout: this one's `advent` crate and template, over its libraries where they are.

use std::fs;
use std::path::Path;

use harness::player::{Player, Ran, Run};
use toml_edit::{Array, DocumentMut, value};

const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

/// The puzzle of `harness::replies`, as a release would solve it.
const SHIPPED_SOURCE: &str = r#"//! Socks.
#![allow(missing_docs)]
use advent_puzzle::prelude::*;

mod sample {
    pub fn generate(rng: &mut advent_puzzle::Rng, _: usize) -> String {
        (0..12).map(|_| rng.u8(2..10).to_string() + "\n").collect()
    }
}

#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Vec<u64>> { parse_all(lines(number_in(2..=99)), input) }
#[aoc(day3, part1)]
pub fn part1(drawers: &[u64]) -> u64 { drawers.iter().sum() }
#[aoc(day3, part2)]
pub fn part2(drawers: &[u64]) -> u64 { drawers.iter().product() }

day!(2020, 3, "Sock Drawer");
"#;
const SHIPPED_MANIFEST: &str = r#"[package]
name = "advent-2020-day03"
description = "Advent of Code 2020 day 3: Sock Drawer"
version.workspace = true
edition.workspace = true

[lints]
workspace = true

[dependencies]
advent-puzzle.workspace = true
aoc-runner.workspace = true
"#;

/// A checkout with no days.
pub fn logged_out() -> Player {
    lay_out(Player::new(XTASK))
}

pub fn logged_in() -> Player {
    logged_out().logged_in()
}

/// [`logged_out`], for a test that compiles.
pub fn compiling() -> Player {
    lay_out(Player::compiling(XTASK, env!("CARGO_TARGET_TMPDIR").as_ref()))
}

pub fn real_checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn lay_out(player: Player) -> Player {
    let read = |path| fs::read_to_string(real_checkout().join(path)).unwrap();
    let mut manifest: DocumentMut = read("Cargo.toml").parse().unwrap();
    manifest["workspace"]["members"] = value(Array::from_iter(["crates/advent", "crates/2*/day*"]));
    for (_, dependency) in manifest["workspace"]["dependencies"].as_table_mut().unwrap().iter_mut()
    {
        if let Some(path) = dependency.get("path").and_then(|path| path.as_str()) {
            dependency["path"] = value(real_checkout().join(path).to_str().unwrap());
        }
    }
    player.write("Cargo.toml", &manifest.to_string());
    for path in [
        ".cargo/config.toml",
        ".gitignore",
        "Cargo.lock",
        "rustfmt.toml",
        "crates/advent/Cargo.toml",
        "crates/advent/src/lib.rs",
        "crates/advent/src/main.rs",
        "xtask/launcher/Cargo.toml",
        "xtask/launcher/src/builder.rs",
        "xtask/launcher/src/main.rs",
        "xtask/template/day.rs",
        "xtask/template/manifest.toml",
        "xtask/template/shipped/day.rs",
        "xtask/template/shipped/lesson.md",
        "xtask/template/shipped/manifest.toml",
        "xtask/template/shipped/sample.rs",
        "xtask/template/shipped/tests.rs",
    ] {
        player.write(path, &read(path));
    }
    // The workspace's tests turn these features on. Asking for the same, we find them compiled.
    let features = "rustix.workspace = true\ntime = { workspace = true, features = [\"std\"] }\n";
    player.edit(
        "crates/advent/Cargo.toml",
        "[dependencies]\n",
        &format!("[dependencies]\n{features}"),
    );
    player.write_at_home(".gitconfig", "[user]\nname = test\nemail = test@localhost\n");
    player
}

/// A `folder` is from the checkout's root.
pub trait Checkout {
    fn git(&self, folder: &str, arguments: &str) -> Ran;
    fn cargo(&self, folder: &str, arguments: &str) -> Ran;
    /// `cargo test` for an own day, on what the commands have compiled. Without the package `mine`,
    /// the libraries would have fewer features and be compiled again.
    fn test_day(&self, package: &str, arguments: &str) -> Ran;
    fn edit(&self, path: &str, old: &str, new: &str);
    /// Brings the list of days and the lock file up to date.
    fn settle(&self, folder: &str);
    /// Adds 2020/03 as a shipped day.
    fn ship(&self);
    /// Adds the same puzzle under another date.
    fn ship_as(&self, year: u16, day: u8);
    fn commit(&self);
    /// What git says is not committed.
    fn changes(&self) -> String;
    /// Commits, and makes `../upstream` the repository that the checkout pulls from.
    fn publish(&self);
    /// Commits what has been changed in `../upstream`.
    fn release(&self);
    fn is_registered(&self, name: &str) -> bool;
    fn assert_cargo_loads_the_workspace(&self);
}

impl Checkout for Player {
    #[track_caller]
    fn git(&self, folder: &str, arguments: &str) -> Ran {
        let ran = self.program("git", arguments).current_dir(self.path(folder)).ran();
        ran.succeeds();
        ran
    }

    fn cargo(&self, folder: &str, arguments: &str) -> Ran {
        self.program(env!("CARGO"), arguments).current_dir(self.path(folder)).ran()
    }

    fn test_day(&self, package: &str, arguments: &str) -> Ran {
        self.cargo("mine", &format!("test --package mine --package {package} {arguments}"))
    }

    #[track_caller]
    fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "no {old:?} in:\n{text}");
        self.write(path, &text.replacen(old, new, 1));
    }

    fn settle(&self, folder: &str) {
        self.command("completions bash").current_dir(self.path(folder)).ran().succeeds();
        self.cargo(folder, "update --workspace").succeeds();
    }

    fn ship(&self) {
        self.ship_as(2020, 3);
    }

    fn ship_as(&self, year: u16, day: u8) {
        for (path, text) in [("Cargo.toml", SHIPPED_MANIFEST), ("src/lib.rs", SHIPPED_SOURCE)] {
            let text = text
                .replace("2020-day03", &format!("{year}-day{day:02}"))
                .replace("2020 day 3", &format!("{year} day {day}"))
                .replace("2020, 3", &format!("{year}, {day}"))
                .replace("day3", &format!("day{day}"));
            self.write(&format!("crates/{year}/day{day:02}/{path}"), &text);
        }
        self.settle("");
    }

    fn commit(&self) {
        for arguments in ["init --initial-branch=main", "add --all", "commit --message=Save"] {
            self.git("", arguments);
        }
    }

    fn changes(&self) -> String {
        self.git("", "status --porcelain").stdout
    }

    fn publish(&self) {
        self.commit();
        self.git("", "clone . ../upstream");
        self.git("", "remote add -f origin ../upstream");
        self.git("", "branch --set-upstream-to=origin/main");
    }

    fn release(&self) {
        self.settle("../upstream");
        self.git("../upstream", "add --all");
        self.git("../upstream", "commit --message=Release");
    }

    fn is_registered(&self, name: &str) -> bool {
        let files = ["crates/advent/Cargo.toml", "crates/advent/src/days.rs", "Cargo.lock"];
        let [manifest, list, lock] = files.map(|file| self.read(file).contains(name));
        assert_eq!((list, lock), (manifest, manifest), "the files differ on {name}");
        manifest
    }

    #[track_caller]
    fn assert_cargo_loads_the_workspace(&self) {
        self.cargo("", "metadata --no-deps --format-version=1").succeeds();
    }
}
