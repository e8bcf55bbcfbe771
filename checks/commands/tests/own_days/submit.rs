//! `submit`, with an answer that a solver gives.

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
    player.run("submit 2018 1").says("warning: this is the shipped solver's answer");
    player.run("--own=2018/1 submit 2018 1").omits("shipped");
    with_fault(&player, "skips", "submit 2017 1").says("warning: your solver fails");
    assert_eq!(player.server.take_requests().len(), 3);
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
