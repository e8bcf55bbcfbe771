//! `--set` and `.params` files.

use crate::{json, player};

const EXAMPLE: &str = "inputs/2018/day01/example";

#[test]
fn set_changes_a_parameter_in_each_command_that_runs_one_day() {
    let player = player();
    player.write("inputs/2018/day01.answers", "\n4450\n");
    for command in ["run", "bench", "verify"] {
        let ran = player.run(&format!("{command} 2018 1 --set bonus=4 --json"));
        assert_eq!(json(ran.succeeds())["part2"], "4450", "{command}");
        assert_eq!(player.run(&format!("{command} 2018 --set bonus=4")).code, Some(2));
        for wrong in ["bonus=10", "bonus=x", "malus=1"] {
            let ran = player.run(&format!("{command} 2018 1 --set {wrong}"));
            ran.fails().says("the day has bonus (0; from 0 to 9)");
        }
    }
}

#[test]
fn a_params_file_holds_for_its_input_alone_and_set_wins() {
    let player = player();
    player.write("inputs/2018/day01.answers", "2\n4446\n");
    player.write(&format!("{EXAMPLE}.txt"), "10\n");
    player.write(&format!("{EXAMPLE}.answers"), "\n13\n");
    player.write(&format!("{EXAMPLE}.params"), "\u{feff}bonus = 3\r\n\r\n");
    player.run("verify 2018").succeeds().says("2 right");
    let run = format!("run 2018 1 --input {EXAMPLE}.txt --json");
    assert_eq!(json(&player.run(&run))["part2"], "13");
    assert_eq!(json(&player.run(&format!("{run} --set bonus=5")))["part2"], "15");
    player.write(&format!("{EXAMPLE}.params"), "bonus = 3\nbonus\n");
    player.run(&run).fails().says("example.params, line 2");
}

#[test]
fn an_example_is_skipped_if_the_own_day_lacks_its_parameter() {
    let player = player();
    player.write("inputs/2017/day01.answers", "2\n");
    for (extension, text) in [("txt", "10\n"), ("answers", "\n13\n"), ("params", "bonus = 3")] {
        player.write(&format!("{}.{extension}", crate::EXAMPLE), text);
    }
    for command in ["verify 2017 1", "run 2017 1 --example", "compare 2017 1 --samples 0"] {
        player.run(command).succeeds().says("skipped").says("const BONUS");
    }
}

#[test]
fn submit_sends_nothing_that_a_changed_parameter_gave() {
    let player = player();
    player.run("submit --shipped 2018 1 2 --set bonus=1").fails().says("does not have bonus=1");
    player.write("inputs/2018/day01.params", "bonus = 2");
    player.run("submit --shipped 2018 1 2").fails().says("does not have bonus=2");
    player.server.saw(&[]);
    player.run("submit --shipped 2018 1 2 --set bonus=0");
    player.server.saw(&["POST /2018/day/1/answer level=2&answer=4446"]);
}

#[test]
fn a_failing_example_is_told_the_days_parameters() {
    let player = player();
    player.write("inputs/2018/day01/example.txt", "1\n2\n");
    player.write("inputs/2018/day01/example.answers", "1\n5\n");
    for command in ["run 2018 1 --example", "verify 2018 1"] {
        player.run(command).fails().says("example.params. The day has bonus (0; from 0 to 9)");
    }
}
