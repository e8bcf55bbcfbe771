//! What a release stored opens whole. `format-1` was written by the first release, which played a
//! made-up puzzle against a server on loopback.
#![cfg(feature = "advent-2021-day01")]

use std::fs;
use std::path::Path;
use std::time::Duration;

use harness::player::{CONFIG, Player};
use harness::replies::{RIGHT, verdict};
use walkdir::WalkDir;

/// A second after the last stored guess.
const THEN: Duration = Duration::from_secs(1_700_000_073);

fn player_with_format_1() -> Player {
    let player = Player::new(env!("CARGO_BIN_EXE_advent"));
    player.set_time(THEN);
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    for file in WalkDir::new(&stored).into_iter().flatten().filter(|it| it.path().is_file()) {
        let text = fs::read_to_string(file.path()).unwrap().replace("\r\n", "\n");
        let name = file.path().strip_prefix(&stored).unwrap();
        match name.strip_prefix("settings") {
            Ok(name) => player.write_at_home(&format!("{CONFIG}/advent/{}", name.display()), &text),
            Err(_) => player.write(name.to_str().unwrap(), &text),
        }
    }
    player
}

#[test]
fn inputs_answers_pages_and_times_are_read() {
    let player = player_with_format_1();
    player.run("verify 2021 1").succeeds();
    player.run("run 2021 1 --example --json").succeeds().says(r#""part1":"2""#);
    player.run("bench 2021 1").succeeds().says("Against saved");
    player.run("fetch 2021 1").succeeds().says("Nothing to fetch");
    player.server.saw(&[]);
    player.run("read 2021 1").succeeds().says("Counting Stairs");
}

#[test]
fn guesses_and_the_cookie_hold_and_are_kept() {
    let player = player_with_format_1();
    let earlier = player.read("inputs/2021/day01.guesses");
    player.run("submit 2021 1 2 0").fails().says("too low");
    player.run("submit 2021 1 2 2").fails().says("59s");
    player.server.saw(&[]);
    player.server.script([verdict(RIGHT)]);
    player.run("submit 2021 1 2 2 --wait").succeeds();
    assert_eq!(player.server.take_requests()[0].headers["cookie"], "session=c0ffee");
    assert!(player.read("inputs/2021/day01.guesses").starts_with(&earlier));
    assert_eq!(player.read("inputs/2021/day01.answers"), "3\n2\n");
}
