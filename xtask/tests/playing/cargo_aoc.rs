//! `cargo aoc input` and `cargo aoc credentials`.

use harness::player::{COOKIE, Run};
use harness::replies::{input, page};

use crate::checkout::{logged_in, logged_out};

#[test]
fn credentials_stores_a_cookie_and_never_shows_one() {
    let player = logged_out();
    player.run("aoc credentials").fails().says("no session cookie");
    player.server.script([page("")]);
    player.run(&format!("aoc credentials {COOKIE}")).succeeds();
    player.run("aoc credentials").succeeds().says("advent/session");
    player.server.saw(&["GET /settings"]);
}

#[test]
fn input_takes_the_flags_else_the_folder_else_today() {
    let player = logged_in();
    player.server.script(vec![input("any"); 9]);
    player.run("aoc input").succeeds();
    player.run("aoc input -d day1").succeeds();
    player.run("aoc input -a").succeeds();
    player.server.saw(&["GET /2020/day/3/input", "GET /2020/day/1/input", "GET /2020/day/2/input"]);

    player.run("aoc input -y 2016").fails().says("name a day with -d");
    player.run("aoc input -y 2016 -d 7 -g").succeeds();
    let in_its_folder =
        |arguments| player.command(arguments).current_dir(player.path("mine/2016/day07/src")).ran();
    in_its_folder("aoc input -d 8").succeeds();
    std::fs::remove_file(player.path("inputs/2016/day07.txt")).unwrap();
    in_its_folder("aoc input").succeeds();
    player.server.saw(&["GET /2016/day/7/input", "GET /2016/day/8/input", "GET /2016/day/7/input"]);
}
