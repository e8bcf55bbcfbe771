//! The installed `advent` in a folder of the player's own, with days in other languages.
//!
//! The shipped days are those of `rivals`: part 1 counts the numbers that are larger than the one
//! before, and part 2 adds them all up.

mod making;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod readme;
#[cfg(unix)]
mod watching;
mod whole_day;

use std::process::Command;

use harness::player::Player;
use harness::replies::page;
use harness::server::Reply;

/// Its answers are 2 and 5,448.
const INPUT: &str = "1001\n1002\n1002\n1000\n1443\n";

fn player() -> Player {
    let player = Player::new(env!("CARGO_BIN_EXE_rivals"));
    std::fs::remove_dir_all(player.path("inputs")).unwrap();
    player
}

/// A player whose days are shell scripts, which any Unix can run.
#[cfg(unix)]
fn with_shell_days() -> Player {
    let player = player();
    player.write("advent.toml", "solver = 'sh {year}/{dd}.sh'\nsource = '{year}/{dd}.sh'\n");
    player.write("template.sh", "echo 'Part 1: unsolved'\n");
    player.write("inputs/2018/day01.txt", INPUT);
    player
}

/// Whether a test that needs `program` can run. If not, it says so.
fn is_installed(program: &str) -> bool {
    let is_there =
        Command::new(program).arg("--version").output().is_ok_and(|it| it.status.success());
    if !is_there {
        eprintln!("skipped: {program} is not installed");
    }
    is_there
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The puzzle, with a picture between its example and that example's answer.
fn puzzle(is_part_2_open: bool) -> Reply {
    let first = "<article class='day-desc'><h2>--- Day 1: \"Up\" $hill\\ ---</h2><p>Count the rises.</p>\
        <pre><code>30\n50\n40\n</code></pre><pre><code>_/\\\n</code></pre>\
        <p>There is <code><em>1</em></code>.</p></article>";
    let second = "<article class='day-desc'><p>Now add the heights: <code><em>120</em></code>.</p></article>";
    page(&[first, if is_part_2_open { second } else { "" }].concat())
}
