//! One day from its opening to its second star, and the other commands that need it compiled.
//! No day of that date is shipped.

use harness::player::{COOKIE, Player, Run};
use harness::replies::{ONE_MINUTE, RIGHT, TOO_HIGH, input, log_in_notice, page, puzzle, verdict};
use harness::watching::Watch;

use crate::checkout::compiling;

const SOURCE: &str = "mine/2020/day03/src/lib.rs";
const INPUT: &str = "inputs/2020/day03.txt";
const DRAWERS: &str = "4\n6\n11\n";
const UNSOLVED: &str = "Err(Error::unsolved())";
const NUMBERS: &str = "_lines.iter().map(|line| line.parse::<i64>().unwrap())";

/// A module as cargo-aoc projects have them, moved in by the first release's recipe.
const MOVED_MODULE: &str = "
#[aoc(day3, part1)]
pub fn count_socks(input: &str) -> usize { input.len() }
#[aoc(day3, part2, Bytes)]
pub fn count_drawers(input: &[u8]) -> Option<usize> { Some(input.split(|&b| b == b'\\n').count()) }
";
const MOVED_LIBRARY: &str = r#"//! A day that was moved in.
#![allow(missing_docs)]

#[macro_use]
extern crate aoc_runner_derive;

pub mod day3;

advent_puzzle::day! {
    year: 2020,
    day: 3,
    title: "Moved",
    solvers: [day3_part1, day3_part2_bytes],
    sample: |_, _| "1".into(),
}
"#;

#[test]
fn a_day_from_its_opening_to_its_second_star() {
    let player = compiling();
    begin(&player);
    solve_under_watch(&player);
    win_both_stars(&player);
    move_a_cargo_aoc_module_in(&player);
    fetch_automatically(&player);
}

fn begin(player: &Player) {
    player.run("new").succeeds().says("no input yet");
    player.server.script([page(""), input(DRAWERS), puzzle(&[])]);
    player.command("login").fed(COOKIE).ran().succeeds();
    player.run("fetch 2020 3").succeeds();
    player.run("read 2020 3").succeeds().says("Each drawer holds some socks");
    player.run("read 2020 3 --save 1").succeeds();
    player.write("inputs/2020/day03/example1.answers", "7\n10\n");
    player.run("submit 2020 3 1").fails().says("part 1 is unsolved");
    player.server.saw(&["GET /settings", "GET /2020/day/3/input", "GET /2020/day/3"]);
}

fn solve_under_watch(player: &Player) {
    let template = player.read(SOURCE);
    let save = |part1: &str, part2: &str| {
        player.write(SOURCE, &template.replacen(UNSOLVED, part1, 1).replacen(UNSOLVED, part2, 1));
    };
    let watch = Watch::start(player.command("watch"));
    watch.shows(&["example1.txt", "Part 1: unsolved", "day03.txt", "Part 2: unsolved", "Watching"]);
    save("Ok(", UNSOLVED);
    watch.shows(&["does not compile", "Watching"]);
    save("println!(\"stuck\"); loop { std::thread::park(); }", UNSOLVED);
    watch.shows(&["stuck"]);
    save(&format!("Ok({NUMBERS}.sum())"), &format!("Ok({NUMBERS}.product())"));
    watch.shows(&["Part 1: 7 ✓", "Part 2: 10 ✓", "Part 1: 21", "Part 2: 264", "Watching"]);
}

fn win_both_stars(player: &Player) {
    let too_high = verdict(&format!("{TOO_HIGH}{ONE_MINUTE}"));
    player.server.script([too_high, verdict(RIGHT), puzzle(&["21"]), verdict(RIGHT)]);
    player.run("submit 2020 3 1 30").fails().says("too high");
    player.run("submit 2020 3 1 31").fails().says("not sent: 31 is too high, because 30 was");
    player.run("submit 2020 3 1 --wait").succeeds().says("21 is right");
    player.run("read 2020 3").succeeds().says("Now multiply");
    player.run("submit 2020 3 2").succeeds().says("264 is right");
    player.server.saw(&[
        "POST /2020/day/3/answer level=1&answer=30",
        "POST /2020/day/3/answer level=1&answer=21",
        "GET /2020/day/3",
        "POST /2020/day/3/answer level=2&answer=264",
    ]);
    assert_eq!(player.read("inputs/2020/day03.answers"), "21\n264\n");
    player.run("verify 2020 3").succeeds().says("2 right, 0 wrong");
}

fn move_a_cargo_aoc_module_in(player: &Player) {
    let manifest = "mine/2020/day03/Cargo.toml";
    let with_macros = "[dependencies]\naoc-runner-derive = \"0.3\"";
    player.write(manifest, &player.read(manifest).replace("[dependencies]", with_macros));
    player.write("mine/2020/day03/src/day3.rs", MOVED_MODULE);
    player.write(SOURCE, MOVED_LIBRARY);
    std::fs::remove_file(player.path("inputs/2020/day03.answers")).unwrap();
    player.run("aoc -g -d 3").succeeds().says("there already").says(": 6").says(": 3");
    player.run("aoc bench -g -d 4").fails().says("no crate for day 4");
    #[cfg(unix)]
    player
        .command("aoc bench --generator -o")
        .env("BROWSER", "true")
        .ran()
        .succeeds()
        .says("times.svg");
}

fn fetch_automatically(player: &Player) {
    let lose_the_input = || std::fs::remove_file(player.path(INPUT)).unwrap();
    lose_the_input();
    player.run("submit 2020 3 1").fails().says("a sample's answer is not yours");
    for command in ["run-all", "aoc"] {
        player.run(&format!("{command} --offline")).succeeds().says("sample");
        player.server.saw(&[]);
        player.server.script([log_in_notice(), input(DRAWERS)]);
        player.run(command).succeeds().says("refused the cookie");
        player.run(command).succeeds();
        player.server.saw(&["GET /2020/day/3/input"; 2]);
        assert_eq!(player.read(INPUT), DRAWERS);
        lose_the_input();
    }
}
