//! A solver in any language, through `--with` and `advent.toml`.

use harness::player::{Player, Ran, Run};
use serde_json::json;

use crate::{INPUT, json, player};

/// An `awk` program that is right on the made-up days.
const RIGHT: &str = "NR > 1 && $1 > last { n++ } { last = $1; sum += $1 }\n\
    END { print \"Part 1: \" n + 0; print \"debug 7\"; print \"part two = \" sum; print \"bye\" }\n";

fn with(player: &Player, words: &str, command: &str) -> Ran {
    player.command(words).args(["--with", command]).ran()
}

fn scripter() -> Player {
    let player = player();
    player.write("right.awk", RIGHT);
    player.write("wrong.awk", &RIGHT.replace("$1 > last", "$1 >= last"));
    player.write("inputs/2019/day01.txt", "1001\n1002\n1002\n1441\n");
    player
}

#[test]
fn a_trap_says_what_is_in_the_counterexample() {
    let player = scripter();
    let ran = with(&player, "compare 2019 1", "awk -f wrong.awk");
    ran.fails().says("Part 1: ✗ wrong on your input").says("Part 2: ✓ right on your input").says(
        "It also fails on this input, in which two neighbours are equal:\n    4\n    4\n  Yours: 1   Right: 0",
    );
    let findings = json(&with(&player, "compare 2019 1 --json", "awk -f wrong.awk"));
    assert_eq!(findings["counterexample"]["about"], "Two neighbours are equal");
    assert_eq!([&findings["part1"]["own"], &findings["part2"]["own"]], ["differs", "agrees"]);
    with(&player, "compare 2019 1 --thorough", "awk -f right.awk").succeeds();
}

#[test]
fn a_solver_that_is_only_slow_is_sent_to_the_hints() {
    let player = scripter();
    let slow = "awk -f right.awk {input} | head -1; [ $(wc -c < {input}) -lt 15 ] || sleep 60; awk -f right.awk";
    let ran = with(&player, "compare 2019 1 --timeout 3", slow);
    ran.fails()
        .says("Part 1: ✓")
        .says("right on small inputs, too slow on yours")
        .says("`hint 2019 1 --part 2`");
    assert!(!player.has("inputs/2019/day01"));
}

#[test]
fn a_path_stays_one_word_in_any_quotes() {
    let player = scripter();
    let folder = player.path("it's a \"$(touch x)\" folder");
    std::fs::create_dir(&folder).unwrap();
    for command in
        ["awk -f right.awk {input}", "awk -f right.awk \"{input}\"", "awk -f right.awk '{input}'"]
    {
        let mut run = player.command("run 2018 1 --json");
        let ran =
            run.env("TMPDIR", &folder).args(["--with", &format!("{command} < /dev/null")]).ran();
        assert_eq!(json(ran.succeeds())["part2"], "4446");
    }
    assert!(!player.has("x"));
}

#[test]
fn a_command_with_a_part_runs_once_for_each() {
    let report = json(&with(&player(), "run 2018 1 --json", "echo {year}-{day}-{dd}-{part}"));
    assert_eq!([&report["part1"], &report["part2"]], ["2018-1-01-1", "2018-1-01-2"]);
}

#[test]
fn a_script_that_opens_a_file_gets_a_tip_and_then_a_scratch_copy() {
    let player = scripter();
    player.write("my days/day.sh", "awk -f right.awk \"$(dirname \"$0\")/input.txt\"");
    player.write("my days/input.txt", INPUT);
    with(&player, "compare 2018 1", "sh 'my days/day.sh'")
        .fails()
        .says("same answer")
        .says("--reads");
    assert!(!player.has("inputs/2018/day01"));
    let absolute =
        format!("sh '{}'", player.path("my days/day.sh").canonicalize().unwrap().display());
    for command in ["sh 'my days/day.sh'", &absolute, "awk -f right.awk input.txt"] {
        with(&player, "compare 2018 1 --reads input.txt --samples 2", command).succeeds();
    }
    with(
        &player,
        "compare 2018 1 --reads ../in/{dd}.txt --samples 2",
        "awk -f right.awk ../in/01.txt",
    )
    .succeeds();
    assert!(
        player.read("my days/input.txt") == INPUT
            && !player.has("input.txt")
            && !player.has("../in")
    );
}

#[test]
fn nothing_is_written_through_a_link_or_outside_the_copy() {
    let player = scripter();
    player.write_at_home("kept/input.txt", "kept");
    for name in ["linked", "node_modules"] {
        std::os::unix::fs::symlink(player.home().join("kept"), player.path(name)).unwrap();
    }
    with(&player, "run 2018 1 --reads linked/input.txt", "awk -f right.awk linked/input.txt")
        .succeeds()
        .says("4446");
    let kept = player.home().join("kept/input.txt");
    for name in ["node_modules/input.txt", "../../../../../../input.txt", kept.to_str().unwrap()] {
        with(&player, &format!("run 2018 1 --reads {name}"), "true")
            .fails()
            .says("cannot put the input");
    }
    assert_eq!(std::fs::read_to_string(kept).unwrap(), "kept");
}

#[test]
fn a_stuck_script_is_told_which_option_it_needs_and_nothing_is_saved() {
    let player = scripter();
    for (command, tip) in [
        ("no-such-program", "cannot start"),
        ("true", "add {input}"),
        ("echo \"FileNotFoundError: no such file: 'in/1.txt'\" >&2; exit 1", "`--reads in/1.txt`"),
    ] {
        for words in ["compare 2019 1", "compare 2018 1 --shrink-for 1", "run 2019 1"] {
            with(&player, words, command).fails().says(tip);
        }
    }
    assert!(!player.has("inputs/2019/day01") && !player.has("inputs/2018/day01"));
}

#[test]
fn a_long_answer_is_cut() {
    let long = "cksum | tr -d ' \\n'; head -c 70000 /dev/zero | tr '\\0' 9";
    assert!(
        with(&scripter(), "compare 2019 1 --part 1 --samples 1", long)
            .fails()
            .says("9…")
            .stdout
            .len()
            < 2000
    );
}

#[test]
fn the_file_makes_a_script_the_players_day_wherever_its_source_is() {
    let player = scripter();
    player.write(
        "advent.toml",
        "\u{feff}solver = 'touch ran; awk -f {year}/{dd}.awk'\r\nsource = '{year}/{dd}.awk'\r\n",
    );
    player.write("2019/01.awk", RIGHT);
    player.write("2017/01.awk", &format!("BEGIN {{ system(\"sleep 0.3\") }}\n{RIGHT}"));
    for command in
        ["hint 2019 1", "traps 2019 1", "sample 2019 1", "run 2019 1 --shipped", "run 2018 1"]
    {
        player.run(command).succeeds();
    }
    assert!(!player.has("ran"));

    let ran = player.command("run 2019 1").current_dir(player.path("2019")).ran();
    ran.succeeds().says("your solver").says("Part 2: 4446").says("│ debug 7");
    player.run("run-all 2017 --offline").succeeds().says("(yours)").says("hidden");
    assert_eq!(player.run("run-all --mine --offline --json").succeeds().stdout.lines().count(), 2);
    player.write("inputs/2019/day01.answers", "2\n4447\n");
    player.run("verify --mine").fails().says("part 2 gave 4446, not 4447");
    assert_eq!(json(player.run("bench 2019 --mine --json").succeeds())["part1"], "2");
    let summary = player.run("compare --samples 1").succeeds().stdout.clone();
    assert!(summary.find("2017/01").unwrap() < summary.find("2019/01").unwrap(), "{summary}");

    player.write("advent.toml", "solver = 'a'\nsauce = 'b'\n");
    player.run("run 2019 1").fails().says("advent.toml: line 2, column 1: there is no key `sauce`");
    player.run("hint 2019 1").succeeds();
}

#[test]
fn a_pattern_runs_the_days_that_have_a_script() {
    let player = scripter();
    player.write("day2.awk", RIGHT);
    let ran = with(&player, "run-all 2017 --offline --json", "awk -f day{day}.awk");
    assert_eq!(json(ran.succeeds())["day"], 2);
    with(&player, "run-all 2017 --offline", "awk -f right.awk").fails().says("--with needs a day");
}

#[test]
fn a_day_that_is_not_shipped_is_compared_with_another_of_the_players() {
    let player = scripter();
    player.write("inputs/2030/day01.txt", "5\n8\n8\n3\n9\n");
    with(&player, "compare 2030 1", "awk -f wrong.awk").fails().says("--against");
    let mut compare = player.command("compare 2030 1 --json");
    let ran = compare.args(["--with", "awk -f wrong.awk", "--against", "awk -f right.awk"]).ran();
    assert_eq!(json(ran.fails())["counterexample"]["input"], json!("8\n8"));
}
