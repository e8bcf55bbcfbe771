//! Which solver a command uses, and which answers it shows.

use harness::player::Run;

use crate::{EXAMPLE, json, player, with_fault};

#[test]
fn every_command_uses_the_own_day_and_says_so() {
    let player = player();
    player.write("inputs/2017/day01.answers", "2\n");
    for command in ["run", "run-all", "verify", "bench"] {
        let run = |options| with_fault(&player, "skips", &format!("{command} 2017 1 {options}"));
        run("").says(if command.starts_with(['v']) || command == "run" {
            "your solver"
        } else {
            "(yours)"
        });
        run("--shipped").omits("your solver").omits("(yours)");
        assert_eq!(json(&run("--json"))["part1"], "1", "{command}");
        assert_eq!(json(&run("--json --shipped"))["part1"], "2", "{command}");
    }
}

#[test]
fn the_shipped_day_lends_its_title_and_samples() {
    let player = player();
    std::fs::remove_file(player.path("inputs/2017/day01.txt")).unwrap();
    player.run("run 2017 1").succeeds().says("Rises (sample, your solver)");
    assert_eq!(player.run("sample 2017 1").succeeds().stdout.lines().count(), 200);
}

#[test]
fn a_year_with_own_days_hides_what_is_not_won() {
    let player = player();
    player.write("inputs/2017/day02.txt", "5000\n777\n");
    for command in ["run-all 2017", "run 2017"] {
        player.write("inputs/2017/day02.answers", "0\n");
        player.run(command).succeeds().says("hidden").says("4446").omits("5777");
        player.run(&format!("{command} --shipped")).says("5777").omits("hidden");
        player.run(&format!("{command} --json")).says("5777");
        player.write("inputs/2017/day02.answers", "0\n5777\n");
        player.run(command).succeeds().says("5777").omits("hidden");
    }
    player.run("run-all 2018").succeeds().says("4446");
    player.run("--in-mine=2018/9 run-all 2018").succeeds().omits("4446");
}

#[test]
fn a_day_s_folder_stands_for_its_year_and_day() {
    let player = player();
    player.write("mine/2017/day01/src/lib.rs", "");
    let within =
        |words| player.command(words).current_dir(player.path("mine/2017/day01/src")).ran();
    within("run --part 2").succeeds().says("4446").omits("day 2");
    within("compare --samples 0").succeeds().says("agrees");
    within("run 2018").succeeds().says("2018 day 1").omits("2017");
    within("run-all").succeeds().says("2018/01");
}

#[test]
fn examples_run_on_the_parts_that_have_answers() {
    let player = player();
    player.run("run 2017 1 --example").fails().says("no stored example");
    player.write(&format!("{EXAMPLE}.txt"), "1\n2\n");
    player.write(&format!("{EXAMPLE}.answers"), "1\n");
    with_fault(&player, "hangs", "run 2017 1 --example").succeeds().says("1 ✓").omits("Part 2");
    with_fault(&player, "skips", "run 2017 1 --example").fails().says("0 ✗ stored: 1");
}

#[test]
fn the_account_reaches_each_process_that_a_command_starts() {
    let player = player();
    player.write("inputs/accounts/work/2017/day01.txt", "40\n2\n");
    player.write("inputs/accounts/work/2017/day01.answers", "0\n42\n");
    for command in ["run-all", "bench --memory"] {
        let ran = player.run(&format!("{command} 2017 1 --account work --json"));
        assert_eq!(json(ran.succeeds())["part2"], "42", "{command}");
    }
    with_fault(&player, "skips", "compare 2017 1 --account work").fails();
    assert!(player.has("inputs/accounts/work/2017/day01/counterexample.txt"));
}
