//! A shipped day, played alone: from `play` through a wrong solver to both stars and a `git pull`.

use std::time::Duration;

use harness::player::{Player, Run, opening};
use harness::replies::{RIGHT, input, puzzle, verdict};
use harness::watching::Watch;

use crate::checkout::{Checkout, compiling};

const FOLDER: &str = "mine/2020/day03";
const SOURCE: &str = "mine/2020/day03/src/lib.rs";
const UNSOLVED: &str = "Err(Error::unsolved())";

#[test]
fn a_shipped_day_is_played_alone_and_a_release_is_pulled() {
    let player = compiling().logged_in();
    player.ship();
    player.publish();
    play_with_a_bug_and_mend_it(&player);
    win_both_stars(&player);
    assert_eq!(player.changes(), "?? mine/\n");
    player.commit();
    pull_a_release(&player);
}

fn play_with_a_bug_and_mend_it(player: &Player) {
    player.set_time(opening(2020, 3).saturating_sub(Duration::from_mins(10)));
    player.server.script([input("41\n6\n6\n58\n"), puzzle(&[])]);
    let play = Watch::start(player.command("play"));
    play.shows(&["Made mine/2020/day03", "opens in", "Each drawer", "your solver", "Watching"]);
    player.server.saw(&["GET /2020/day/3/input", "GET /2020/day/3"]);

    let within = |words| player.command(words).current_dir(player.path(FOLDER)).ran();
    within("read --save 1").succeeds();
    player.write("inputs/2020/day03/example1.answers", "7\n");
    // It is right on the example, where no two drawers are alike.
    let wrong = "let drawers: std::collections::BTreeSet<_> = _lines.iter().collect();
        drawers.into_iter().map(|line| Ok(line.parse::<i64>()?)).sum()";
    player.edit(SOURCE, UNSOLVED, wrong);
    play.comes_to("Part 1: 7 ✓");
    play.shows(&["Part 1: 105", "Watching"]);

    within("compare").fails().says("wrong on your input").says("Part 2: unsolved").omits("111");
    let counterexample = player.read("inputs/2020/day03/counterexample.txt");
    let [first, second] = counterexample.lines().collect::<Vec<_>>()[..] else {
        panic!("{counterexample} is not two lines");
    };
    assert_eq!(first, second);
    play.comes_to("✗ stored");

    player.edit(SOURCE, "std::collections::BTreeSet", "Vec");
    play.comes_to("Part 1: 111");
    drop(play);
    within("compare").succeeds().says("Part 1: ✓ right on your input, and agrees");
}

fn win_both_stars(player: &Player) {
    let within = |words| player.command(words).current_dir(player.path(FOLDER)).ran();
    player.server.script([verdict(RIGHT), verdict(RIGHT)]);
    within("submit").succeeds().says("part 1: 111 is right").omits("warning");
    within("submit").fails().says("part 2 is unsolved");
    player.run("run-all 2020 --shipped").succeeds().says("85608");
    player.edit(SOURCE, UNSOLVED, "_lines.iter().map(|line| Ok(line.parse::<i64>()?)).product()");
    within("submit").succeeds().says("part 2: 85608 is right").omits("warning");
    player.server.saw(&[
        "POST /2020/day/3/answer level=1&answer=111",
        "POST /2020/day/3/answer level=2&answer=85608",
    ]);
}

/// The release changes the shipped day and its dependencies, and adds a day.
fn pull_a_release(player: &Player) {
    let shipped = "../upstream/crates/2020/day03";
    let manifest = player.read(&format!("{shipped}/Cargo.toml")) + "folding.workspace = true\n";
    let folding = "folding = { package = \"itertools\", version = \"0\" }\naoc-runner = ";
    player.edit("../upstream/Cargo.toml", "aoc-runner = ", folding);
    player.write(&format!("{shipped}/Cargo.toml"), &manifest);
    let folded = "folding::fold(drawers, 0, |sum, drawer| sum + drawer)";
    player.edit(&format!("{shipped}/src/lib.rs"), "drawers.iter().sum()", folded);
    player.write("../upstream/crates/2020/day04/Cargo.toml", &manifest.replace("day03", "day04"));
    player.write("../upstream/crates/2020/day04/src/lib.rs", "It is not built for day 3.");
    player.release();

    player.git("", "pull --no-rebase").says("Cargo.lock").omits("CONFLICT");
    player
        .run("compare 2020 3")
        .succeeds()
        .says("Part 2: ✓ right on your input, and agrees")
        .omits("Compiling advent-2020-day04");
    player.run("verify 2020 3").succeeds().says("3 right").says("your solver");
    let changes = player.changes();
    assert!(changes.lines().all(|line| line[3..].starts_with("mine/")), "{changes}");
}
