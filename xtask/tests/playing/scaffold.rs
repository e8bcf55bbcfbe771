//! `new` and `remove`.

use crate::player::{Player, Run, opening};
use crate::replies::{input, log_in_notice, page};

const SOURCE: &str = "crates/2020/day03/src/lib.rs";

impl Player {
    fn is_registered(&self, name: &str) -> bool {
        let files = ["crates/advent/Cargo.toml", "crates/advent/src/days.rs", "Cargo.lock"];
        let [manifest, list, lock] = files.map(|file| self.read(file).contains(name));
        assert_eq!((list, lock), (manifest, manifest), "the files differ on {name}");
        manifest
    }

    #[track_caller]
    fn assert_cargo_loads_the_workspace(&self) {
        self.program(env!("CARGO"), "metadata --no-deps --format-version=1").ran().succeeds();
    }

    fn commit(&self) {
        let commit = "-c user.name=test -c user.email=test@localhost commit --quiet --message=Save";
        for arguments in ["init --quiet", "add --all", commit] {
            self.program("git", arguments).ran().succeeds();
        }
    }
}

#[test]
fn new_makes_today_fetches_its_input_and_overwrites_nothing() {
    let player = Player::new();
    player.server.script([input("1\n")]);
    player.run("new").succeeds().says(SOURCE);
    assert!(player.is_registered("advent-2020-day03"));
    assert_eq!(player.read("inputs/2020/day03.txt"), "1\n");

    player.write(SOURCE, "// mine");
    player.run("new 2020 3").fails().says("there already");
    assert_eq!(player.read(SOURCE), "// mine");
    player.server.saw(&["GET /2020/day/3/input"]);
}

#[test]
fn new_needs_a_puzzle_but_not_its_input() {
    let player = Player::new();
    player.run("new 2031 12").succeeds().says("fetch 2031 12 --wait");
    player.run("new 2031 13").fails().says("2031 has 12 days");
    player.run("new 3000 1").fails().says("after 2999");
    player.set_time(opening(2021, 1) / 2 + opening(2020, 1) / 2);
    player.run("new").fails().says("no puzzle opened today");
    player.server.saw(&[]);
    player.server.script([log_in_notice()]);
    player.run("new 2015 1").succeeds().says("refused the cookie");
    assert!(player.is_registered("advent-2015-day01") && player.is_registered("advent-2031-day12"));
}

#[test]
fn an_edited_template_is_used_and_a_title_stays_a_string() {
    let player = Player::new();
    player.write("xtask/template/day.rs", "// {{year}} {{day}} {{padded_day}}\r\n{{title}}\r\n");
    let heading = r#"<article class="day-desc"><h2>--- Day 3: "; {{day}} \ ---</h2></article>"#;
    player.server.script([page(heading)]);
    player.run("read 2020 3").succeeds();
    player.run("new").succeeds();
    assert_eq!(player.read(SOURCE), "// 2020 3 03\n\"\\\"; {{day}} \\\\\"\n");
}

#[test]
fn a_broken_template_leaves_a_working_workspace() {
    let player = Player::logged_out();
    player.run("new 2020 1").succeeds();
    let template = player.read("xtask/template/manifest.toml");
    for (sound, broken, words) in [
        ("[lib]", "[lib", "manifest.toml"),
        ("name = \"advent", "name = \"my", "must be named advent-2020-day03"),
        ("nom.workspace", "unlisted.workspace", "cargo refuses"),
    ] {
        player.write("xtask/template/manifest.toml", &template.replace(sound, broken));
        player.run("new").fails().says(words);
        assert!(!player.has("crates/2020/day03"));
        player.assert_cargo_loads_the_workspace();
    }
}

#[test]
fn a_run_that_was_cut_short_leaves_a_working_workspace() {
    let player = Player::logged_out();
    player.run("new 2020 1").succeeds();
    let registered = ["crates/advent/Cargo.toml", "crates/advent/src/days.rs"];
    let before = registered.map(|file| player.read(file));
    player.run("new 2020 2").succeeds();
    // One run stopped while writing, and one between moving the crate in and registering it.
    player.write("crates/.staging-left/day/Cargo.toml", "[pack");
    for (file, text) in registered.iter().zip(before) {
        player.write(file, &text);
    }
    player.assert_cargo_loads_the_workspace();
    player.run("new 2020 3").succeeds();
    assert!(player.is_registered("advent-2020-day02"));
}

#[test]
fn remove_takes_only_what_git_can_bring_back() {
    let player = Player::logged_out();
    for arguments in ["new 2019 1", "new 2020 2", "new 2020 3"] {
        player.run(arguments).succeeds();
    }
    player.write("inputs/2020/day03.txt", "1");
    player.write("inputs/2020/day03.answers", "2");
    player.run("remove 2020 3").fails().says("git cannot tell");
    player.commit();
    for change in [SOURCE, "crates/2020/day03/notes.md"] {
        player.write(change, "// mine");
        player.run("remove 2020").fails().says("uncommitted").says(change);
        assert!(player.has("crates/2020/day02") && player.is_registered("advent-2020-day02"));
        player.commit();
    }

    player.write("crates/2020/day03/target/aoc/completed.json", "");
    player.run("remove 2020 3").succeeds();
    assert!(!player.has("crates/2020/day03") && !player.is_registered("advent-2020-day03"));
    assert!(player.has("inputs/2020/day03.txt") && player.has("inputs/2020/day03.answers"));
    player.run("remove 2020 3").fails().says("no crate for 2020/03");
    player.run("remove 2020").succeeds();
    assert!(!player.has("crates/2020") && player.is_registered("advent-2019-day01"));
    player.run("remove 2019").succeeds();
    player.assert_cargo_loads_the_workspace();
}

#[test]
#[ignore = "it needs clippy and rustfmt, and checks every dependency of a day"]
fn a_new_day_passes_the_linter_the_formatter_and_its_tests() {
    let player = Player::logged_out();
    player.run("new 2025 12").succeeds();
    for arguments in [
        "fmt --package advent-2025-day12 --check",
        "clippy --package advent-2025-day12 --all-targets -- --deny warnings",
        "test --package advent-2025-day12",
    ] {
        player.program(env!("CARGO"), arguments).ran().succeeds();
    }
}
