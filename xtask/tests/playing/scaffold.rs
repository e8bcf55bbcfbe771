//! `new` and `remove`.

use harness::player::opening;
use harness::replies::{input, log_in_notice, page, puzzle};

use crate::checkout::{Checkout, compiling, logged_in, logged_out};

const SOURCE: &str = "mine/2020/day03/src/lib.rs";

#[test]
fn new_makes_today_fetches_its_input_and_overwrites_nothing() {
    let player = logged_in();
    player.server.script([input("1\n")]);
    player.run("new").succeeds().says(SOURCE);
    assert!(
        player.read("mine/Cargo.lock").contains("mine-2020-day03") && !player.has("crates/2020")
    );
    assert_eq!(player.read("inputs/2020/day03.txt"), "1\n");

    player.write(SOURCE, "// mine");
    player.run("new 2020 3").fails().says("there already");
    assert_eq!(player.read(SOURCE), "// mine");
    player.server.saw(&["GET /2020/day/3/input"]);
}

#[test]
fn new_needs_a_puzzle_but_not_its_input() {
    let player = logged_in();
    player.run("new 2031 12").succeeds().says("fetch 2031 12 --wait");
    player.run("new 2031 13").fails().says("2031 has 12 days");
    player.run("new 3000 1").fails().says("after 2999");
    player.set_time(opening(2021, 1) / 2 + opening(2020, 1) / 2);
    player.run("new").fails().says("no puzzle opened today");
    player.server.saw(&[]);
    player.server.script([log_in_notice()]);
    player.run("new 2015 1").succeeds().says("refused the cookie");
    assert!(player.has("mine/2015/day01") && player.has("mine/2031/day12"));
}

#[test]
fn an_edited_template_is_used_and_a_title_stays_a_string() {
    let player = logged_in();
    player.write("xtask/template/day.rs", "// {{year}} {{day}} {{padded_day}}\r\n{{title}}\r\n");
    let heading = r#"<article class="day-desc"><h2>--- Day 3: "; {{day}} \ ---</h2></article>"#;
    player.server.script([page(heading)]);
    player.run("read 2020 3").succeeds();
    player.run("new").succeeds();
    assert_eq!(player.read(SOURCE), "// 2020 3 03\n\"\\\"; {{day}} \\\\\"\n");
}

#[test]
fn a_broken_template_leaves_a_working_workspace() {
    let player = logged_out();
    player.run("new 2020 1 --shipped").succeeds();
    let template = player.read("xtask/template/shipped/manifest.toml");
    for (sound, broken, words) in [
        ("[lib]", "[lib", "manifest.toml"),
        ("name = \"advent", "name = \"my", "must be named advent-2020-day03"),
        ("itertools.workspace", "unlisted.workspace", "cargo refuses"),
    ] {
        player.write("xtask/template/shipped/manifest.toml", &template.replace(sound, broken));
        player.run("new --shipped").fails().says(words);
        assert!(!player.has("crates/2020/day03"));
        player.assert_cargo_loads_the_workspace();
    }
}

#[test]
fn a_day_for_advent_itself_is_a_shipped_one() {
    let player = logged_in();
    player.server.script([puzzle(&[])]);
    player.run("read 2020 3").succeeds();
    player.run("new --shipped --offline").succeeds().says("crates/2020/day03/src/lib.rs");
    assert!(player.is_registered("advent-2020-day03") && !player.has("mine"));
    assert!(player.read("crates/2020/day03/Cargo.toml").contains("day 3: Sock \"Drawer\""));
    assert!(player.read("crates/2020/day03/README.md").contains("### Part 2"));
    player.run("new --shipped").fails().says("there already");
    player.run("new --offline").succeeds().says(SOURCE);
}

#[test]
fn a_day_of_2019_comes_with_intcode() {
    let player = logged_out();
    for year in [2018, 2019] {
        player.run(&format!("new {year} 2")).succeeds();
        let manifest = player.read(&format!("mine/{year}/day02/Cargo.toml"));
        assert_eq!(manifest.contains("\nadvent-machines.workspace = true\n"), year == 2019);
    }
}

#[test]
fn a_run_that_was_cut_short_leaves_a_working_workspace() {
    let player = logged_out();
    player.run("new 2020 1 --shipped").succeeds();
    let registered = ["crates/advent/Cargo.toml", "crates/advent/src/days.rs"];
    let before = registered.map(|file| player.read(file));
    player.run("new 2020 2 --shipped").succeeds();
    // One run stopped while writing, and one between moving the crate in and registering it.
    player.write("crates/.staging-left/day/Cargo.toml", "[pack");
    for (file, text) in registered.iter().zip(before) {
        player.write(file, &text);
    }
    player.assert_cargo_loads_the_workspace();
    player.run("new 2020 3 --shipped").succeeds();
    assert!(player.is_registered("advent-2020-day02"));
}

#[test]
fn remove_takes_only_what_git_can_bring_back() {
    let player = logged_out();
    for arguments in ["new 2019 1 --shipped", "new 2020 2 --shipped", "new 2020 3 --shipped"] {
        player.run(arguments).succeeds();
    }
    player.write("inputs/2020/day03.txt", "1");
    player.write("inputs/2020/day03.answers", "2");
    player.run("remove 2020 3").fails().says("git cannot tell");
    player.commit();
    for change in ["crates/2020/day03/src/lib.rs", "crates/2020/day03/notes.md"] {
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
fn a_shipped_day_is_started_in_mine_and_no_tracked_file_changes() {
    let player = logged_in();
    player.ship();
    player.commit();
    player.run("new 2020 3 --offline").succeeds().says("mine/2020/day03/src/lib.rs");
    player.run("new 2020 4 --mine --offline").succeeds().says("mine/2020/day04/src/lib.rs");
    player.server.saw(&[]);
    assert_eq!(player.changes(), "?? mine/\n");
    assert!(player.read("mine/Cargo.lock").contains("mine-2020-day04"));
    for again in ["new 2020 3", "new 2020 4"] {
        player.run(again).fails().says("mine/2020/day0").says("there already");
    }

    player.run("remove 2020").fails().says("your 2020 is not removed");
    player.commit();
    std::fs::remove_dir_all(player.path("mine/2020/day04")).unwrap();
    player.run("remove 2020").succeeds();
    assert!(!player.has("mine/2020") && player.is_registered("advent-2020-day03"));
    player.cargo("mine", "metadata --no-deps --format-version=1").succeeds().omits("mine-2020");
}

#[test]
fn a_template_in_mine_wins_and_a_broken_one_leaves_no_day() {
    let player = logged_out();
    player.write("mine/template/day.rs", "a{{if_part2}}b{{end}}c{{if_part2}}d{{end}}");
    for (day, text) in [(24, "abcd"), (25, "ac")] {
        player.run(&format!("new 2019 {day}")).succeeds();
        assert_eq!(player.read(&format!("mine/2019/day{day}/src/lib.rs")), text);
    }
    let manifest = player.read("xtask/template/manifest.toml");
    player.write("mine/template/manifest.toml", &manifest.replace("nom.", "unlisted."));
    player.run("new 2018 1").fails().says("cargo refuses").says("unlisted");
    assert!(!player.has("mine/2018"));
    player.cargo("mine", "metadata --no-deps --format-version=1").succeeds();
}

#[test]
fn a_last_day_has_one_part() {
    let player = logged_out();
    player.run("new 2025 12").succeeds();
    let source = player.read("mine/2025/day12/src/lib.rs");
    assert!(source.contains("part1") && !source.contains("part2") && !source.contains("Two"));
}

#[test]
fn the_profiles_of_mine_follow_the_checkout_unless_the_player_chose() {
    let player = logged_out();
    player.run("new 2020 1").succeeds();
    player.edit("Cargo.toml", "codegen-units = 1\n", "codegen-units = 3\n");
    player.edit(
        "mine/Cargo.toml",
        "[workspace]",
        "[profile.release]\noverflow-checks = false\n[workspace]",
    );
    player.edit("mine/.cargo/config.toml", "[build]", "[build]\njobs = 1");
    player.run("completions bash").succeeds();
    let config = player.read("mine/.cargo/config.toml");
    assert!(config.contains("codegen-units = 3") && config.contains("jobs = 1"), "{config}");
    assert!(config.contains("line-tables-only"), "{config}");
    assert!(!config.contains("overflow-checks"), "{config}");
    player.run("completions bash").succeeds();
    assert_eq!(player.read("mine/.cargo/config.toml"), config);
}

#[test]
fn fetch_covers_the_open_days_of_both_homes() {
    let player = logged_in();
    for day in ["crates/2016/day09", "crates/2020/day04", "mine/2016/day09", "mine/2020/day02"] {
        player.write(&format!("{day}/Cargo.toml"), "");
    }
    player.server.script([input("a"), input("b")]);
    player.run("fetch").succeeds();
    player.server.saw(&["GET /2016/day/9/input", "GET /2020/day/2/input"]);
}

#[test]
#[ignore = "it needs clippy and rustfmt, and checks every dependency of a day"]
fn a_new_day_passes_the_linter_the_formatter_and_its_tests() {
    let player = compiling();
    for (day, folder) in [("2025 12 --shipped", "crates/2025/day12"), ("2025 1", "mine/2025/day01")]
    {
        player.run(&format!("new {day}")).succeeds();
        for arguments in ["fmt --check", "clippy --all-targets -- --deny warnings", "test"] {
            player.cargo(folder, arguments).succeeds();
        }
    }
}
