//! No process of a solver outlives the command, and none can hold it up.

use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use harness::player::{Player, Run};

use crate::{json, player};

const COMPARE: &str = "compare 2018 1 --samples 0 --timeout 2 --json";
/// Notes its number, and stays for a minute.
const LINGERS: &str = "echo $$ > draft && mv draft pid; exec sleep 60";

fn eventually(is_so: impl Fn() -> bool) -> bool {
    (0..600).any(|_| {
        is_so() || {
            sleep(Duration::from_millis(50));
            false
        }
    })
}

fn has_ended(player: &Player) -> bool {
    player.program("sh", "-c").arg("kill -0 $(cat pid)").ran().code != Some(0)
}

/// Ways in which a solver leaves the shell's process group.
fn escapes() -> &'static [&'static str] {
    if cfg!(target_os = "linux") {
        &["timeout 60 sh lingers.sh", "setsid sh lingers.sh & sleep 60"]
    } else {
        &["set -m; sh lingers.sh & sleep 60"]
    }
}

#[test]
fn a_solver_in_a_group_of_its_own_is_ended_at_the_timeout() {
    for command in escapes() {
        let player = player();
        player.write("lingers.sh", LINGERS);
        player.command(COMPARE).args(["--with", command]).ran().fails();
        assert!(player.has("pid") && has_ended(&player), "{command}");
    }
}

#[test]
fn it_is_ended_too_when_the_command_is_killed() {
    for command in escapes() {
        let player = player();
        player.write("lingers.sh", LINGERS);
        let mut compare = player.command("compare 2018 1");
        let mut compare = compare.args(["--with", command]).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| player.has("pid")));
        compare.kill().and_then(|()| compare.wait()).unwrap();
        assert!(eventually(|| has_ended(&player)), "{command}");
    }
}

#[test]
fn a_solver_that_stops_itself_or_wants_the_terminal_holds_nothing_up() {
    for (command, verdict) in [("kill -s STOP 0", "hangs"), ("read line < /dev/tty", "crashes")] {
        let ran = player().command(COMPARE).args(["--with", command]).ran();
        assert_eq!(json(ran.fails())["part1"]["verdict"], verdict);
    }
}
