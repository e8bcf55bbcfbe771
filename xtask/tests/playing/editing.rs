//! Working on an own day: the template, a shared library, parameters, and cargo inside `mine/`.

use harness::player::Player;
use harness::watching::Watch;

use crate::checkout::{Checkout, compiling};

const FOLDER: &str = "mine/2020/day03";
const SOURCE: &str = "mine/2020/day03/src/lib.rs";
const LIBRARY: &str = "mine/common/src/lib.rs";
const EXAMPLE: &str = "inputs/2020/day03/example";
const UNSOLVED: &str = "Err(Error::unsolved())";

#[test]
fn an_own_day_is_edited_watched_debugged_and_tested() {
    let player = compiling();
    player.ship();
    player.commit();
    player.write("inputs/2020/day03.txt", "40\n2\n");
    player.run("aoc -g -d 3").succeeds().says("Made mine/2020/day03").omits("warning");
    change_the_types(&player);
    watch_a_library_and_parameters(&player);
    debug_a_panic(&player);
    player.test_day("mine-2020-day03", "-- --include-ignored").succeeds().says("1 passed");

    player.edit(SOURCE, "fn part1", "fn fn");
    player.run("run 2020 3").fails().says("does not compile");
    player.run("sample 2020 3").succeeds();
    player.run("run 2020 3 --shipped").succeeds().says("Part 2: 80");
    assert_eq!(player.changes(), "?? mine/\n");
}

/// Part 2 and the test are untouched, and still compile.
fn change_the_types(player: &Player) {
    player.edit(SOURCE, "Vec<&'a str>", "Vec<(&'a str, usize)>");
    let parser = "input.lines().map(|line| Ok((line, line.parse::<usize>()?))).collect()";
    player.edit(SOURCE, "Ok(input.lines().collect())", parser);
    player.edit(SOURCE, "Result<i64>", "Result<String>");
    player.edit(SOURCE, UNSOLVED, "Ok(_lines.last().ok_or(\"no drawer\")?.0.into())");
    for command in ["run 2020 3", "aoc"] {
        player.run(command).succeeds().says("Part 1: 2 ").omits("warning");
    }
}

fn watch_a_library_and_parameters(player: &Player) {
    player.cargo("mine", "new --lib common").succeeds();
    player.cargo(FOLDER, "add --path ../../common").succeeds();
    player.write(LIBRARY, "pub fn per_drawer() -> usize { 100 }");
    let spare = "const SPARE: Param<usize> = Param::new(\"spare\", 0, 0..=9);\nday! {";
    player.edit(SOURCE, "day! {", spare);
    player.edit(SOURCE, "    direct:", "    params: &[&SPARE],\n    direct:");
    let part2 = "while _lines[0].1 == 13 { std::thread::park(); }
        Ok((_lines.len() * common::per_drawer() + SPARE.get()) as i64)";
    player.edit(SOURCE, UNSOLVED, part2);
    player.run("aoc --set spare=3").succeeds().says("Part 2: 203");
    player.run("aoc bench --set spare=10").fails().says("from 0 to 9");

    // Part 2 never ends on the first two, and only the first has an answer to part 1.
    for (name, text) in [("1.txt", "13"), ("1.answers", "13"), ("2.txt", "13"), ("3.txt", "5")] {
        player.write(&format!("{EXAMPLE}{name}"), text);
    }
    player.write(&format!("{EXAMPLE}3.params"), "spare = 4");
    let watch = Watch::start(player.command("watch --timeout 2"));
    assert!(!watch.shows(&["Part 1: 13 ✓", "example2.txt"]).contains("no answer"));
    watch.shows(&["Part 1: 13", "no answer in 2 s", "Part 2: 104", "Part 2: 200", "Watching"]);
    player.write(&format!("{EXAMPLE}3.params"), "spare = 5");
    watch.shows(&["Part 2: 105", "Watching"]);
    player.write(LIBRARY, "pub fn per_drawer() -> usize { 300 }");
    watch.shows(&["Part 2: 305", "Part 2: 600", "Watching"]);
}

fn debug_a_panic(player: &Player) {
    player.write(LIBRARY, "pub fn per_drawer() -> usize {\n    debug_assert!(false);\n    0\n}");
    let line = player.read(SOURCE).lines().position(|it| it.contains("per_drawer")).unwrap() + 1;
    let ran = player.run("run 2020 3 --debug");
    ran.fails().says("common/src/lib.rs:2").says(&format!("day03/src/lib.rs:{line}"));
    player.write(LIBRARY, "pub fn per_drawer() -> usize { 0 }");
    player.edit(SOURCE, "EXAMPLE: &str = \"\"", "EXAMPLE: &str = \"0\"");
}
