//! `submit`, with the answer given.

use std::time::Duration;

use harness::player::Run;
use harness::replies::{
    DROPPED, ONE_MINUTE, RIGHT, TOO_HIGH, TOO_LOW, WRONG, WRONG_LEVEL, cut_off, logged_out_page,
    puzzle, redirect, reply, verdict,
};

use crate::logged_in;

const GUESSES: &str = "inputs/2020/day03.guesses";
const ANSWERS: &str = "inputs/2020/day03.answers";

fn too_soon(left: &str) -> Vec<u8> {
    verdict(&format!("You gave an answer too recently. You have {left} left to wait."))
}

#[test]
fn a_right_answer_is_stored_and_then_compared_without_a_request() {
    let player = logged_in();
    player.server.script([verdict(RIGHT)]);
    player.command("submit 2020 3 1").arg(" a&b=c d\n").ran().succeeds().says("is right");
    player.server.saw(&["POST /2020/day/3/answer level=1&answer=a%26b%3Dc+d"]);
    assert_eq!(player.read(ANSWERS), "a&b=c d\n");

    player.command("submit 2020 3 1").arg("a&b=c d").ran().succeeds().says("the same answer");
    player.run("submit 2020 3 1 8").fails().says("a different answer: a&b=c d, not 8");
    player.command("submit 2020 3 2").arg("a&b=c d").ran().fails().says("the answer to part 1");
    player.server.saw(&[]);
}

#[test]
fn wrong_guesses_rule_out_repeats_and_numbers_past_a_bound() {
    let player = logged_in();
    let elsewhere = format!("{WRONG} It is the right answer for someone else.");
    player.server.script([TOO_HIGH, TOO_LOW, &elsewhere].map(verdict));
    player.run("submit 2020 3 1 100").fails().says("100 is wrong: too high");
    player.run("submit 2020 3 1 -20").fails().says("-20 is wrong: too low");
    player.run("submit 2020 3 1 50").fails().says("50 is wrong").says("someone else");
    assert_eq!(player.server.take_requests().len(), 3);

    let huge = "9".repeat(50);
    for (answer, reason) in [
        ("50", "tried before"),
        ("100", "tried before, and is too high"),
        ("0100", "too high, because 100 was"),
        (&huge, "too high, because 100 was"),
        ("-21", "too low, because -20 was"),
        (" ", "empty"),
        ("#.\n.#", "several lines"),
        ("\x1b[2J", "control character"),
        (&huge.repeat(21), "limit of 1000"),
    ] {
        player.command("submit 2020 3 1").arg(answer).ran().fails().says("not sent").says(reason);
    }
    player.server.saw(&[]);
    assert!(!player.has(ANSWERS));

    player.server.script([WRONG, WRONG, RIGHT].map(verdict));
    player.run("submit 2020 3 1 99").fails().says("99 is wrong");
    player.run("submit 2020 3 1 -19").fails().says("-19 is wrong");
    player.run("submit 2020 3 2 100").succeeds();
    assert_eq!(player.read(ANSWERS), "\n100\n");
}

#[test]
fn a_cool_down_is_refused_or_sat_out() {
    let five_minutes = " Because of many guesses, please wait 5 minutes before trying again.";
    for (first, left, seconds) in [
        (verdict(&format!("{WRONG}{ONE_MINUTE}")), "1m 0s", 60),
        (verdict(&format!("{TOO_LOW}{five_minutes}")), "5m 0s", 300),
        (too_soon("30s"), "30s", 30),
        (too_soon("3m 30s"), "3m 30s", 210),
    ] {
        let player = logged_in();
        player.server.script([first, verdict(RIGHT)]);
        player.run("submit 2020 3 1 1").fails().says(left);
        player.run("submit 2020 3 1 2").fails().says(&format!("a cool-down has {left} left"));
        player.run("submit 2020 3 1 2 --wait").succeeds();
        let [first, second] = &player.server.take_requests()[..] else {
            panic!("not two requests")
        };
        assert_eq!(second.time, first.time + Duration::from_secs(seconds));
    }
}

#[test]
fn waiting_covers_a_cool_down_that_only_the_site_knew_but_not_for_ever() {
    let player = logged_in();
    player.server.script([too_soon("30s"), verdict(RIGHT)]);
    player.run("submit 2020 3 1 7 --wait").succeeds();
    player.server.saw(&["POST /2020/day/3/answer level=1&answer=7"; 2]);
    player.server.script(vec![too_soon("5s"); 9]);
    player.run("submit 2020 3 2 8 --wait").fails().says("not judged");
    assert_eq!(player.server.take_requests().len(), 4);
}

#[test]
fn what_is_no_judgement_rules_nothing_out() {
    let player = logged_in();
    for (reply, words) in [
        (too_soon("2s"), "not judged"),
        (verdict("Something new about the right answer."), "no verdict: \"Something new"),
        (redirect(), "refused the cookie"),
        (logged_out_page(), "refused the cookie"),
        (reply(502, "text/html", WRONG), "replied 502"),
        (cut_off(verdict(WRONG)), "failed"),
        (DROPPED, "failed"),
    ] {
        player.server.script([reply]);
        player.run("submit 2020 3 1 7").fails().says(words);
        player.server.saw(&["POST /2020/day/3/answer level=1&answer=7"]);
        player.clock.sleep_until(player.clock.now().unwrap() + Duration::from_secs(2)).unwrap();
    }
    let guesses = player.read(GUESSES);
    assert_eq!((guesses.lines().count(), guesses.matches("\"unknown\"").count()), (7, 6));
    assert!(!player.has(ANSWERS));
}

#[test]
fn the_page_tells_what_the_wrong_level_means() {
    let player = logged_in();
    player.server.script([verdict(WRONG_LEVEL), puzzle(&[]), verdict(WRONG_LEVEL), puzzle(&["7"])]);
    player.run("submit 2020 3 2 10").fails().says("part 2 is locked");
    player.run("submit 2020 3 1 7").succeeds().says("already solved, with the same answer");
    assert_eq!(player.read(ANSWERS), "7\n");
    player.server.script([verdict(RIGHT)]);
    player.run("submit 2020 3 2 10").succeeds();
}

#[test]
fn the_last_star_of_a_year_stores_no_answer() {
    let player = logged_in();
    player.server.script([verdict("Well done! You've finished every puzzle of the year.")]);
    player.run("submit 2019 25 2 0").succeeds().says("finished every puzzle of 2019");
    assert!(!player.has("inputs/2019/day25.answers"));
}

#[test]
fn the_guesses_file_keeps_its_format_and_what_it_does_not_know() {
    let player = logged_in();
    let later = r#"{"time":1,"part":1,"answer":"5","verdict":"lukewarm","mood":"good"}"#;
    player.write(GUESSES, &format!("\u{feff}{later}\r\n\r\n"));
    player.server.script([verdict(&format!("{TOO_HIGH}{ONE_MINUTE}"))]);
    player.run("submit 2020 3 1 5").fails();
    let ours = r#"{"time":1606975200,"part":1,"answer":"5","verdict":"too-high","wait":60}"#;
    assert_eq!(player.read(GUESSES), format!("{later}\n{ours}\n"));
}

#[test]
fn nothing_is_sent_that_could_not_be_checked_or_kept() {
    let player = logged_in();
    player.run("submit 2020 4 1 7").fails().says("locked");
    player.write(GUESSES, "\n{\"time\":x");
    player.run("submit 2020 3 1 7").fails().says("day03.guesses, line 2, column 9");
    player.write("inputs/2019", "");
    player.run("submit 2019 1 1 7").fails().says("cannot write");
    player.server.saw(&[]);
}

#[test]
fn two_processes_do_not_guess_into_each_others_cool_down() {
    let player = logged_in();
    player.server.script(vec![verdict(&format!("{WRONG}{ONE_MINUTE}")); 2]);
    let runs = player.run_at_once(["submit 2020 3 1 1", "submit 2020 3 1 2"]);
    runs.iter().find(|ran| ran.stdout.is_empty()).unwrap().says("cool-down");
    assert_eq!(player.server.take_requests().len(), 1);
    assert_eq!(player.read(GUESSES).lines().count(), 1);
}

#[test]
fn a_dash_reads_the_answer_from_standard_input() {
    let player = logged_in();
    player.server.script([verdict(RIGHT)]);
    player.command("submit 2020 3 1 -").fed("").ran().fails().says("the answer is empty");
    player.command("submit 2020 3 1 -").fed("\u{feff}12345\r\n\r\n").ran().succeeds();
    player.server.saw(&["POST /2020/day/3/answer level=1&answer=12345"]);
}

#[test]
fn a_dash_takes_the_parts_answer_from_labelled_lines() {
    let player = logged_in();
    let submit = |printed| player.command("submit 2020 3 2 -").fed(printed).ran();
    submit("Part 1: 12\n").fails().says("no answer to part 2");
    submit("12\n13\n").fails().says("several lines");
    submit("Part 1: 12\nthinking\nPart 2: 13\n");
    player.server.saw(&["POST /2020/day/3/answer level=2&answer=13"]);
}
