//! A Python day, from an empty folder to both stars.

use harness::player::{Player, Run};
use harness::replies::{RIGHT, TOO_HIGH, input, verdict};
use harness::watching::Watch;

use crate::{INPUT, PYTHON, is_installed, player, puzzle};

const SOURCE: &str = "2018/day01.py";

fn edit(player: &Player, old: &str, new: &str) {
    let text = player.read(SOURCE);
    assert!(text.contains(old), "no {old:?} in:\n{text}");
    player.write(SOURCE, &text.replacen(old, new, 1));
}

#[test]
fn a_python_day_goes_through_a_wrong_answer_to_both_stars() {
    if !is_installed(PYTHON) {
        return;
    }
    let player = player().logged_in();
    player.program("git", "init").ran().succeeds();
    player.run("init --lang python").succeeds();
    player.server.script([input(INPUT), puzzle(false)]);
    let play = Watch::start(player.command("play 2018 1"));
    play.shows(&["Count the rises", "Made 2018", "Part 1: unsolved", "Watching"]);
    player.server.saw(&["GET /2018/day/1/input", "GET /2018/day/1"]);
    player.run("submit 2018 1").fails().says("part 1 is unsolved");

    // It is right on the example, in which no two heights are alike.
    player.run("read 2018 1 --save 1 --accept").succeeds();
    edit(&player, "return None", "return sum(int(b) >= int(a) for a, b in zip(lines, lines[1:]))");
    play.comes_to("Part 1: 1 ✓");
    play.comes_to("Part 1: 3");
    player.server.script([verdict(TOO_HIGH)]);
    player.run("submit 2018 1").fails().says("3 is wrong: too high");
    player.run("submit 2018 1").fails().says("3 was tried before");

    player.run("compare 2018 1").fails();
    let counterexample = player.read("inputs/2018/day01/counterexample.txt");
    let heights: Vec<_> = counterexample.lines().collect();
    assert!(matches!(heights[..], [first, second] if first == second), "{counterexample}");
    play.comes_to("✗ stored: 0");
    edit(&player, ">=", ">");
    play.comes_to("Part 1: 2");
    player.run("compare 2018 1 --samples 2").succeeds().omits("5448");

    player.server.script([verdict(RIGHT), puzzle(true), verdict(RIGHT)]);
    player.run("submit 2018 1").succeeds().says("part 1: 2 is right").omits("warning");
    play.comes_to("Now add the heights");
    edit(&player, "return None", "return sum(map(int, lines))");
    player.run("submit 2018 1").succeeds().says("part 2: 5448 is right");
    play.comes_to("2018/01 is solved");
    player.server.saw(&[
        "POST /2018/day/1/answer level=1&answer=3",
        "POST /2018/day/1/answer level=1&answer=2",
        "GET /2018/day/1",
        "POST /2018/day/1/answer level=2&answer=5448",
    ]);

    player.run("bench --mine --readme").succeeds();
    assert!(player.read("README.md").contains("| Rises | ⭐⭐ |"));
    let new = player.program("git", "ls-files --others --exclude-standard").ran().stdout;
    assert_eq!(new, ".gitignore\n2018/day01.py\nREADME.md\nadvent.toml\ntemplate.py\n");
}
