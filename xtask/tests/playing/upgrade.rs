//! Days that an earlier `new` made in `crates/`, when a release ships a day in the same folder.

use harness::player::{Player, Run};

use crate::checkout::{Checkout, compiling, real_checkout};

const OLD: &str = "crates/2020/day03";
/// The first release's template, filled in, with a library of the player's.
const MANIFEST: &str = r#"[package]
name = "advent-2020-day03"
description = "Advent of Code 2020 day 3"
version.workspace = true
edition.workspace = true
rust-version.workspace = true

[lib]
doctest = false

[dependencies]
advent-grid.workspace = true
advent-puzzle.workspace = true
aoc-runner.workspace = true
itertools.workspace = true
laundry.workspace = true
nom.workspace = true
rustc-hash.workspace = true

[lints]
workspace = true
"#;
const SOURCE: &str = r#"//! # [Day 3](https://adventofcode.com/2020/day/3)

use advent_puzzle::prelude::*;
use nom::character::complete::not_line_ending;
use nom::multi::separated_list1;

/// Reads the lines as they are. `lines(number)`, say, would read a number from each.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Vec<String>> {
    parse_all(separated_list1(literal("\n"), not_line_ending.map(String::from)), input)
}

/// The answer to part 1.
#[aoc(day3, part1)]
pub fn part1(lines: &[String]) -> Result<i64> {
    Ok(lines.iter().map(|line| laundry::socks(line)).sum())
}

/// The answer to part 2.
#[aoc(day3, part2)]
pub fn part2(_lines: &[String]) -> Result<i64> {
    Err(Error::unsolved())
}

day! {
    year: 2020,
    day: 3,
    title: "Untitled",
    direct: parse => [part1, part2],
    solvers: [day3_part1, day3_part2],
}
"#;
const OWN_TEST: &str = "#[test]\nfn none() { assert_eq!(advent_2020_day03::part1(&[]), Ok(0)); }";

#[test]
fn the_documented_upgrade_loses_nothing() {
    let player = compiling();
    player.write("crates/2015/days.txt", "");
    player.settle("");
    player.publish();
    release_the_same_day(&player);
    solve_it_the_old_way(&player);
    player.run("verify 2020 3").succeeds().says("1 right");

    for line in documented_steps().lines() {
        match line.strip_prefix("cargo xtask ") {
            Some(words) => player.run(words.split('#').next().unwrap()),
            None => player.program("sh", "-c").arg(line).ran(),
        }
        .succeeds();
    }
    assert_eq!(player.changes(), "?? mine/\n");
    assert_eq!(player.read("mine/2020/day03/src/lib.rs"), SOURCE);
    assert_eq!(player.read("mine/2020/day03/notes.md"), "Count them.");
    player.run("verify 2020 3").succeeds().says("your solver").says("1 right");
    player.run("aoc").succeeds().says("Part 1: 42").says("Sock Drawer");
    player.run("compare").succeeds().says("agrees on 11 inputs");
    player.test_day("mine-2020-day03", "--test own").succeeds().says("1 passed");
}

fn release_the_same_day(player: &Player) {
    player.ship();
    std::fs::rename(player.path("crates/2020"), player.path("../upstream/crates/2020")).unwrap();
    player.release();
    player.git("", "restore .");
}

fn solve_it_the_old_way(player: &Player) {
    let files = [
        ("Cargo.toml", MANIFEST),
        ("src/lib.rs", SOURCE),
        ("tests/own.rs", OWN_TEST),
        ("notes.md", "Count them."),
        ("../../laundry/Cargo.toml", "[package]\nname = \"laundry\"\nedition.workspace = true\n"),
        ("../../laundry/src/lib.rs", "pub fn socks(line: &str) -> i64 { line.parse().unwrap() }"),
    ];
    for (path, text) in files {
        player.write(&format!("{OLD}/{path}"), text);
    }
    let laundry = "laundry = { path = \"crates/laundry\" }\naoc-runner = ";
    player.edit("Cargo.toml", "aoc-runner = ", laundry);
    player.write("inputs/2020/day03.txt", "40\n2\n");
    player.write("inputs/2020/day03.answers", "42\n");
    player.settle("");
}

fn documented_steps() -> String {
    let page = advent_store::text::read_file(&real_checkout().join("CHANGELOG.md")).unwrap();
    let (_, section) = page.split_once("## `new` makes every day in `mine/`").unwrap();
    let (_, block) = section.split_once("```sh\n").unwrap();
    block.split_once("```").unwrap().0.into()
}
