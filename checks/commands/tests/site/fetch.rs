//! `fetch`.

use std::time::Duration;

use harness::player::opening;
use harness::replies::{
    DROPPED, cut_off, input, locked_notice, log_in_notice, logged_out_page, puzzle, redirect, reply,
};
use harness::server::Request;

use crate::{logged_in, logged_out};

const GAP: Duration = Duration::from_secs(3);

#[track_caller]
fn assert_spaced(requests: &[Request], count: usize) {
    let times: Vec<_> = requests.iter().map(|request| request.time).collect();
    assert_eq!(times.len(), count);
    assert!(times.windows(2).all(|pair| pair[1] >= pair[0] + GAP), "{times:?}");
}

#[test]
fn an_input_is_stored_as_served_and_fetched_once() {
    let player = logged_in();
    let bytes = b"  <>< \r\n\xff no final newline ";
    player.server.script([input(bytes)]);
    player.run("fetch 2017 5").succeeds().says("inputs/2017/day05.txt");
    player.run("fetch 2017 5").succeeds().says("Nothing to fetch");
    player.server.saw(&["GET /2017/day/5/input"]);
    assert_eq!(std::fs::read(player.path("inputs/2017/day05.txt")).unwrap(), bytes);
}

#[test]
fn a_year_is_its_open_days_that_are_missing() {
    let player = logged_in();
    player.write("inputs/2020/day2.txt", "mine");
    player.server.script([input("one"), input("three")]);
    player.run("fetch 2020").succeeds();
    player.server.saw(&["GET /2020/day/1/input", "GET /2020/day/3/input"]);
    assert_eq!(player.read("inputs/2020/day03.txt"), "three");
    assert!(!player.has("inputs/2020/day02.txt"));
}

#[test]
fn everything_is_each_open_day_with_a_solver() {
    let player = logged_in();
    player.set_time(opening(2015, 1) / 2);
    player.run("fetch").fails().says("name a year");
    player.set_time(opening(2016, 1));
    player.server.script([input("a"), input("b"), input("c")]);
    player.run("fetch").succeeds();
    player.server.saw(&["GET /2015/day/1/input", "GET /2015/day/2/input", "GET /2016/day/1/input"]);
}

#[test]
fn run_all_says_how_long_fetching_takes_and_runs_what_it_fetched() {
    let player = logged_in();
    player.server.script([input("30\n4\n"), input("jingle\n")]);
    let ran = player.run("run-all 2015");
    ran.succeeds().says("2, 3s apart, which takes about 3s").says("120").says("jingle");
    ran.says("on a generated sample and not your input: 0");
    player.server.saw(&["GET /2015/day/1/input", "GET /2015/day/2/input"]);
}

#[test]
fn no_failure_leaves_a_file() {
    let player = logged_in();
    for (failure, words) in [
        (log_in_notice(), "refused the cookie from"),
        (redirect(), "run `login`"),
        (reply(500, "text/plain", "oops"), "malformed"),
        (locked_notice(), "still locked"),
        (reply(404, "text/plain", "404 Not Found"), "replied 404"),
        (reply(503, "text/plain", "busy"), "replied 503"),
        (logged_out_page(), "a web page, not an input"),
        (input("\n<HTML>a portal"), "web page, not an input"),
        (input("Puzzle inputs differ by user."), "refused the cookie"),
        (input(""), "empty"),
        (input(vec![b'1'; (16 << 20) + 1]), "limit of 16 MiB"),
        (cut_off(input("1\n2\n3\n")), "/2020/day/1/input failed"),
        (DROPPED, "/2020/day/1/input failed"),
    ] {
        player.server.script([failure]);
        player.run("fetch 2020 1").fails().says(words);
        player.server.saw(&["GET /2020/day/1/input"]);
        assert_eq!(player.path("inputs/2020").read_dir().unwrap().count(), 0, "{words}");
    }
}

#[test]
fn a_refused_cookie_ends_a_batch_and_a_bad_day_does_not() {
    let player = logged_in();
    player.server.script([DROPPED, input("two"), log_in_notice(), input("four")]);
    player.run("fetch 2019").fails().says("cannot fetch 2019/01").says("advent/session");
    assert_spaced(&player.server.take_requests(), 3);
    assert_eq!(player.read("inputs/2019/day02.txt"), "two");
}

#[test]
fn a_dead_site_ends_a_batch() {
    let player = logged_in();
    player.run("fetch 2019").fails().says("3 failures in a row");
    assert_spaced(&player.server.take_requests(), 3);
}

#[test]
fn what_cannot_succeed_is_refused_without_a_request() {
    let player = logged_in();
    player.run("fetch 2020 5").fails().says("2020/05 is locked; it opens in 1d 23h 0m 0s");
    player.run("fetch 2021").fails().says("2021/01 is locked");
    player.run("fetch 2025 13 --wait").fails().says("2025 has 12 days");
    // Permissions would not stop root, but a file in the folder's place stops anyone.
    player.write("inputs/2018", "");
    player.run("fetch 2018 1").fails().says("cannot write inputs/2018/day01.txt");
    player.server.saw(&[]);

    let stranger = logged_out();
    stranger.run("fetch 2020 4 --wait").fails().says("run `login`");
    assert!(stranger.clock.now().unwrap() < opening(2020, 4));
    stranger.server.saw(&[]);
}

#[test]
fn waiting_asks_just_after_the_opening_and_again_if_the_site_is_late() {
    let player = logged_in();
    let opening = opening(2020, 4);
    player.set_time(opening.saturating_sub(Duration::from_secs(90)));
    player.server.script([locked_notice(), input("four")]);
    player.run("fetch 2020 4 --wait").succeeds().says("2020/04 opens in 1m 3");
    let requests = player.server.take_requests();
    assert_spaced(&requests, 2);
    assert!((opening..opening + GAP).contains(&requests[0].time));
    assert_eq!(player.read("inputs/2020/day04.txt"), "four");
}

#[test]
fn two_processes_share_the_work_and_the_pace() {
    let player = logged_in();
    player.server.script(vec![input("any"); 50]);
    for ran in player.run_at_once(["fetch 2019", "fetch 2019"]) {
        ran.succeeds();
    }
    assert_spaced(&player.server.take_requests(), 25);
}

#[test]
fn a_clock_that_is_set_back_costs_one_gap() {
    let player = logged_in();
    player.server.script([input("a"), input("b")]);
    player.run("fetch 2020 1").succeeds();
    player.set_time(opening(2020, 2));
    player.run("fetch 2020 2").succeeds();
    assert_eq!(player.clock.now().unwrap(), opening(2020, 2) + GAP);
}

#[test]
fn accepted_answers_are_imported_and_stored_ones_kept() {
    let player = logged_in();
    player.write("inputs/2020/day02.txt", "two");
    player.write("inputs/2020/day02.answers", "\r\n8\r\na note\r\n");
    player.write("inputs/2020/day03.txt", "three");
    player.write("inputs/2020/day03.answers", "1\n2\n");
    player.server.script([input("one"), puzzle(&["4", "a&amp;b"]), puzzle(&["5", "6"])]);
    player.run("fetch 2020 --answers").succeeds().says("the site accepted 6 for 2020/02 part 2");
    player.server.saw(&["GET /2020/day/1/input", "GET /2020/day/1", "GET /2020/day/2"]);
    assert_eq!(player.read("inputs/2020/day01.answers"), "4\na&b\n");
    assert_eq!(player.read("inputs/2020/day02.answers"), "5\n8\na note\n");
}

#[test]
fn a_last_day_is_complete_with_one_answer() {
    let player = logged_in();
    player.write("inputs/2019/day25.txt", "last");
    player.write("inputs/2019/day25.answers", "1\n");
    player.run("fetch 2019 25 --answers").succeeds();
    player.server.saw(&[]);
}
