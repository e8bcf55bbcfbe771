//! What the second release made still works. `tests/format-2` was written by it, playing a made-up
//! puzzle against a server on loopback. The day's solver and the example's answer and parameter were
//! then filled in, and `mine/Cargo.lock` was left out for its size.

use std::fs;
use std::time::Duration;

use harness::player::{CONFIG, Player, Run};
use harness::replies::input;
use walkdir::WalkDir;

use crate::checkout::{Checkout, compiling, logged_out, real_checkout};

const DAY: &str = "mine/2021/day01";
/// Seconds after the last stored guess.
const THEN: Duration = Duration::from_secs(1_638_338_430);

fn with_format_2(player: Player) -> Player {
    player.set_time(THEN);
    let stored = real_checkout().join("xtask/tests/format-2");
    for file in WalkDir::new(&stored).into_iter().flatten().filter(|it| it.path().is_file()) {
        let text = fs::read_to_string(file.path()).unwrap();
        let name = file.path().strip_prefix(&stored).unwrap();
        match name.strip_prefix("settings") {
            Ok(name) => player.write_at_home(&format!("{CONFIG}/advent/{}", name.display()), &text),
            Err(_) => player.write(name.to_str().unwrap(), &text),
        }
    }
    // A test's checkout has the libraries where they really are.
    let libraries = format!("\"{}/crates/", real_checkout().display()).replace('\\', "/");
    player.write(
        "mine/Cargo.toml",
        &player.read("mine/Cargo.toml").replace("\"../crates/", &libraries),
    );
    player.write("mine/Cargo.lock", &player.read("Cargo.lock"));
    player
}

#[test]
fn an_own_day_runs_on_its_inputs_parameters_and_times() {
    let player = with_format_2(compiling());
    player.ship_as(2021, 1);
    player.run("bench 2021 1 --shipped").succeeds().says("Against saved");
    player.run("verify 2021 1").succeeds().says("your solver").says("2 right").omits("warning");
    let ran = player.run("run 2021 1 --json --account work");
    let report: serde_json::Value = ran.succeeds().stdout.parse().unwrap();
    assert_eq!(report["part1"], "1");
    for key in ["year", "day", "source", "part2", "error", "micros"] {
        assert!(report.get(key).is_some(), "{report} has no {key}");
    }
}

#[test]
fn accounts_guesses_pages_and_boards_are_read() {
    let player = with_format_2(logged_out());
    player
        .run("leaderboard 7 --year 2021 --day 1")
        .succeeds()
        .says("stair counter")
        .says("00:01:00");
    player.run("submit 2021 1 2 10").fails().says("too high");
    player.run("submit 2021 1 1 1 --account work").succeeds();
    player.server.saw(&[]);
    for (account, cookie) in [("", "session=c0ffee"), ("--account work", "session=decade")] {
        player.server.script([input("1")]);
        player.run(&format!("fetch 2020 1 {account}")).succeeds();
        assert_eq!(player.server.take_requests()[0].headers["cookie"], cookie);
    }
    player.run("read 2021 1").says("Counting Stairs");
}

/// Cargo runs the old launcher's manifest before any new code can rewrite it. A program that prints
/// its arguments stands in for the xtask, which takes a minute to build.
#[test]
fn the_aliases_work_within_mine() {
    let player = with_format_2(logged_out());
    let libraries = format!("\"{}/crates/", real_checkout().display()).replace('\\', "/");
    for library in ["cli", "puzzle"] {
        let old = format!("\"../../../crates/{library}");
        player.edit("mine/generated/runner/Cargo.toml", &old, &format!("{libraries}{library}"));
    }
    let manifest = player.read("crates/advent/Cargo.toml");
    let without_days = manifest.lines().filter(|line| !line.contains("advent-2"));
    player.write("crates/advent/Cargo.toml", &without_days.collect::<Vec<_>>().join("\n"));
    player.edit("Cargo.toml", "\"crates/2*/day*\"", "\"xtask\"");
    player.write("xtask/Cargo.toml", "[package]\nname = \"xtask\"\nedition = \"2024\"\n");
    player.write("xtask/src/main.rs", "fn main() { xtask::main() }");
    let echo = "pub fn main() { println!(\"{:?}\", Vec::from_iter(std::env::args().skip(1))) }";
    player.write("xtask/src/lib.rs", echo);
    let mut cargo = player.program(env!("CARGO"), "aoc -p 2");
    let ran = cargo.env_remove("CARGO_TARGET_DIR").current_dir(player.path(DAY)).ran();
    assert_eq!(ran.succeeds().omits("warning").stdout.trim(), r#"["aoc", "-p", "2"]"#);
    assert!(player.has("target/release") && !player.has("mine/target"));
}
