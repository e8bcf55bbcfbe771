//! `submit`, with an answer that a solver gives.

use harness::player::Run;
use harness::replies::{RIGHT, verdict};

use crate::{EXAMPLE, player, with_fault};

#[test]
fn the_part_is_the_first_without_a_star() {
    let player = player();
    player.server.script([verdict(RIGHT), verdict(RIGHT)]);
    player.run("submit 2017 1").succeeds().says("Your solver gives 2").omits("warning");
    player.run("submit 2017 1").succeeds().says("part 2: 4446 is right");
    assert_eq!(player.read("inputs/2017/day01.answers"), "2\n4446\n");
}

#[test]
fn away_from_a_terminal_a_doubt_is_a_warning() {
    let player = player();
    player.write(&format!("{EXAMPLE}.txt"), "1\n2\n");
    player.write(&format!("{EXAMPLE}.answers"), "1\n");
    player.run("--own=2018/1 submit 2018 1").omits("shipped");
    with_fault(&player, "skips", "submit 2017 1").says("warning: your solver fails");
    assert_eq!(player.server.take_requests().len(), 2);
}

#[test]
#[cfg(unix)]
fn on_a_terminal_a_doubt_is_a_question() {
    let player = player();
    player.write(&format!("{EXAMPLE}.txt"), "1\n2\n");
    player.write(&format!("{EXAMPLE}.answers"), "1\n");
    let submit = |day, fault, typed| {
        let mut command = player.command(&format!("submit {day}"));
        command.env("FAULT", fault);
        harness::player::Ran::on_a_terminal(command, typed)
    };
    for (day, doubt) in [("2018 1", "shipped solver's"), ("2017 1", "part 1 gave 0, not 1")] {
        submit(day, "skips", "\n").fails().says(doubt).says("not sent");
        player.server.saw(&[]);
        submit(day, "skips", "y\n").says("Send it anyway?");
        assert_eq!(player.server.take_requests().len(), 1);
    }
    submit("2017 1", "none", "\n").omits("Send it anyway?");
    player.server.saw(&["POST /2017/day/1/answer level=1&answer=2"]);
}

#[test]
fn the_shipped_answer_goes_only_when_it_is_asked_for() {
    let player = player();
    player.server.script([verdict(RIGHT)]);
    let too_high = r#"{"time":1,"part":2,"answer":"99","verdict":"too-high"}"#;
    for guesses in [too_high, ""] {
        player.write("inputs/2018/day01.guesses", guesses);
        let ran = player.command("submit 2018 1 2").fed("12345\n").ran();
        ran.fails().says("not sent").says("--shipped").omits("4446");
    }
    player.server.saw(&[]);
    player.run("submit 2018 1 2 --shipped").succeeds().omits("warning");
    player.run("submit 2018 1 2").succeeds().says("already solved");
    player.server.saw(&["POST /2018/day/1/answer level=2&answer=4446"]);
}

#[test]
#[cfg(unix)]
fn a_terminal_is_asked_about_an_answer_that_the_shipped_solver_disputes() {
    let player = player();
    let submit = |words, typed| {
        let mut command = player.command(&format!("submit {words}"));
        command.env("FAULT", "skips");
        harness::player::Ran::on_a_terminal(command, typed)
    };
    submit("2018 1 2 4445", "\n").fails().says("disagrees with 4445").omits("4446");
    submit("2017 1 1", "n\n").fails().says("disagrees with 1").says("not sent");
    player.server.saw(&[]);
    submit("2018 1 2 4445", "y\n").omits("4446");
    submit("2018 1 2 4446", "").omits("disagrees");
    player.run("submit 2018 1 2 4447").omits("disagrees");
    assert_eq!(player.server.take_requests().len(), 3);
}

#[test]
#[cfg(target_os = "linux")]
fn a_piped_answer_is_disputed_at_the_keyboard() {
    let player = player();
    let mut command = player.program("setsid", "--ctty --wait sh -c");
    command.args(["echo 4445 | \"$0\" submit 2018 1 2 -", env!("CARGO_BIN_EXE_rivals")]);
    harness::player::Ran::on_a_terminal(command, "n\n").fails().says("disagrees").says("not sent");
    player.server.saw(&[]);
}
