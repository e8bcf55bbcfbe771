//! `compare`.

use serde_json::json;

use crate::{EXAMPLE, json, player, with_fault};

const COUNTEREXAMPLE: &str = "inputs/2017/day01/counterexample";

/// How far an input is cut down must not depend on the speed of the machine.
const PATIENTLY: &str = "compare 2017 1 --shrink-for 600";

#[test]
fn agreement_covers_every_input_and_gives_no_answer_away() {
    let player = player();
    player.write(&format!("{EXAMPLE}.txt"), "1\n2\n");
    player.run("compare --samples 3").succeeds().says("agrees on 5 inputs").says("×").omits("4446");
    let findings = json(player.run("compare 2017 1 --samples 3 --json").succeeds());
    let summary = json!({"verdict": "agrees", "own": "agrees", "inputs": 5, "failures": 0, "source": null, "cause": null});
    assert_eq!([&findings["part1"], &findings["part2"]], [&summary; 2]);
    assert!(findings["micros"]["ratio"].is_f64() && findings["counterexample"].is_null());
    with_fault(&player, "unsolved", "compare 2017 1").succeeds().says("Part 2: unsolved");
    player.run("compare 2017 2").fails().says("`play YEAR DAY`");
}

#[test]
fn an_off_by_one_ends_at_two_lines_which_are_checked_from_then_on() {
    let player = player();
    with_fault(&player, "skips", PATIENTLY).fails().says("Yours: 0   Right: 1");
    assert_eq!(player.read(&format!("{COUNTEREXAMPLE}.txt")), "1\n2\n");
    assert_eq!(player.read(&format!("{COUNTEREXAMPLE}.answers")), "1\n");
    with_fault(&player, "skips", "verify 2017 1").fails().says("counterexample.txt");
    player.run("verify 2017 1").succeeds();

    with_fault(&player, "panics", PATIENTLY).fails().says("crashes").says("too heavy");
    assert_eq!(player.read(&format!("{COUNTEREXAMPLE}.txt")), "151\n");
    assert_eq!(player.read(&format!("{COUNTEREXAMPLE}.answers")), "\n151\n");
    assert_eq!(player.read(&format!("{COUNTEREXAMPLE}1.txt")), "1\n2\n");
}

#[test]
fn a_wrong_answer_is_not_shrunk_into_a_crash() {
    let findings = json(with_fault(&player(), "skips-or-panics", "compare 2017 1 --json").fails());
    let found = &findings["counterexample"];
    assert_eq!((&found["yours"], &found["shipped"]), (&json!("0"), &json!("1")));
    assert_eq!(found["input"].as_str().unwrap().lines().count(), 3);
}

#[test]
fn a_counterexample_never_has_the_answer_that_is_to_be_won() {
    let player = player();
    player.write("inputs/2017/day01.txt", "999\n1000\n5\n");
    with_fault(&player, "skips-999", PATIENTLY).fails().says("give your answer away");
    assert!(!player.has(&format!("{COUNTEREXAMPLE}.txt")));
    player.write("inputs/2017/day01.answers", "1\n");
    with_fault(&player, "skips-999", PATIENTLY).fails();
    assert_eq!(player.read(&format!("{COUNTEREXAMPLE}.txt")), "999\n1000\n");
}

#[test]
fn findings_are_printed_even_if_the_counterexample_cannot_be_saved() {
    let player = player();
    player.write("inputs/2017/day01", "a file where the folder should be");
    with_fault(&player, "skips", PATIENTLY).fails().says("not saved").says("Right: 1");
}

#[test]
fn several_runs_at_once_all_save_their_counterexamples() {
    let player = player();
    std::thread::scope(|scope| {
        for fault in ["skips", "panics", "skips", "panics"] {
            let player = &player;
            scope.spawn(move || {
                let words = format!("{PATIENTLY} --samples 2");
                with_fault(player, fault, &words).fails().says("Saved as");
            });
        }
    });
}

#[test]
fn a_failure_on_a_saved_counterexample_alone_says_how_to_drop_it() {
    let player = player();
    player.write(&format!("{COUNTEREXAMPLE}3.txt"), "999\n1000\n");
    let ran = with_fault(&player, "skips-999", PATIENTLY);
    ran.fails().says("✓ right on your input").says(&format!("delete {COUNTEREXAMPLE}3.txt"));
    assert!(!player.has(&format!("{COUNTEREXAMPLE}.txt")));
}

#[test]
fn a_hang_is_reported_as_one() {
    let words = "compare 2017 1 --part 2 --timeout 2 --shrink-for 0 --json";
    assert_eq!(json(with_fault(&player(), "hangs", words).fails())["part2"]["verdict"], "hangs");
}

#[test]
#[cfg(unix)]
fn a_solver_in_any_language_is_judged_alike() {
    use harness::player::Run;

    let player = player();
    let compare = |options: &str, command: &str| {
        let words = format!("compare 2018 1 --samples 2 --json {options}");
        player.command(&words).args(["--with", command]).ran()
    };
    let right = "awk 'NR > 1 && $1 > last { n++ } { last = $1; sum += $1 } \
        END { print \"noise\"; print n + 0; print sum }'";
    compare("", right).succeeds();
    compare("--part 2", right).succeeds();
    for (command, verdict, cause) in [
        ("true", "silent", "printed nothing"),
        ("echo 1", "silent", "one line"),
        ("echo no sleigh >&2; exit 3", "crashes", "no sleigh"),
        ("yes | cat", "hangs", "no answer in 2 s"),
    ] {
        let ran = compare("--timeout 2 --shrink-for 0", command);
        assert_eq!(json(ran.fails().says(cause))["part1"]["verdict"], verdict);
    }
    let findings = json(compare("", &right.replace("NR > 1 && ", "")).fails());
    assert_eq!(findings["counterexample"]["input"], "1");
}

#[test]
fn a_counterexample_in_a_new_inputs_folder_is_ignored() {
    let player = player();
    with_fault(&player, "panics", "compare 2017 1 --inputs new").fails();
    assert!(player.has("new/2017/day01/counterexample.txt") && player.has("new/.gitignore"));
}
