//! `hint`, `traps` and `sample --small`.

use serde_json::json;

use crate::{json, player};

#[test]
fn a_hint_gives_away_no_more_than_was_asked() {
    let player = player();
    player.run("hint 2019 1").succeeds().says("What comes before").omits("window").omits("come to");
    let second = player.run("hint 2019 1 --level 2");
    second.succeeds().says("Use a sliding window.").says("An easier day").omits("Compare neigh");
    let expected = json!({"year": 2019, "day": 1, "part": 2, "hints": ["What do they come to?"]});
    assert_eq!(json(&player.run("hint 2019 1 --part 2 --level 3 --json")), expected);
    player.write("inputs/2019/day01.answers", "2\n");
    assert_eq!(json(&player.run("hint 2019 1 --json")), expected);
    assert!(player.server.take_requests().is_empty());
}

#[test]
fn a_day_with_no_lesson_or_small_samples_says_so() {
    let player = player();
    for command in ["hint 2017 1", "traps 2018 1", "hint 2030 1"] {
        player.run(command).fails().says("has no lesson");
    }
    player.run("sample 2018 1 --small").fails().says("has no small samples");
    assert_eq!(player.run("sample 2019 1 --small").succeeds().stdout.lines().count(), 4);
}

#[test]
fn traps_are_listed_with_their_answers() {
    let player = player();
    player
        .run("traps 2019 1")
        .succeeds()
        .says("Two neighbours are equal:\n    4\n    4\n  Part 1: 0");
    let expected =
        json!({"about": "Two neighbours are equal", "input": "4\n4", "part1": "0", "part2": "8"});
    assert_eq!(json(&player.run("traps 2019 1 --json")), expected);
}
