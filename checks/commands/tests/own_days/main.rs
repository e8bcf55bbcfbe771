//! The commands, for a player who has solved 2017/01 beside the shipped day.

mod choosing;
mod compare;
mod lessons;
mod params;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod scripts;
mod spoilers;
mod submit;

use harness::player::{Player, Ran, Run};
use serde_json::Value;

/// Its answers are 2 and 4,446.
const INPUT: &str = "1001\n1002\n1000\n1443\n";
const EXAMPLE: &str = "inputs/2017/day01/example";

fn player() -> Player {
    let player = Player::new(env!("CARGO_BIN_EXE_rivals")).logged_in();
    for day in ["2017/day01", "2017/day02", "2018/day01"] {
        player.write(&format!("inputs/{day}.txt"), INPUT);
    }
    player
}

#[track_caller]
fn with_fault(player: &Player, fault: &str, words: &str) -> Ran {
    player.command(words).env("FAULT", fault).ran()
}

#[track_caller]
fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap()
}
