//! What is compiled, and which program then runs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;
use std::time::Duration;

use harness::player::{Player, Run};
use toml_edit::DocumentMut;
use walkdir::WalkDir;

use crate::checkout::{Checkout, compiling, logged_out, real_checkout};

const UNSOLVED: &str = "Err(Error::unsolved())";
const DAY_3: &str = "mine/2020/day03/src/lib.rs";
const DAY_4: &str = "mine/2020/day04/src/lib.rs";
const LESSON: &str = "# Sock Drawer\n\n## Hints\n\n### Part 1\n\n1. Add them.\n\n### Part 2\n\n1. Multiply.\n\n\
    ## How it works\n\nCount.\n\n## Traps\n\n### Two drawers are alike\n\n```text\n3\n3\n```\n\n\
    - Part 1: 6\n- Part 2: 9\n";

#[test]
fn the_right_program_runs_and_no_crate_is_compiled_twice() {
    let player = compiling();
    player.ship();
    player.ship_as(2020, 4);
    let with_lesson = format!("Drawer\", lesson: {LESSON:?})");
    player.edit("crates/2020/day03/src/lib.rs", "Drawer\")", &with_lesson);
    player.run("run-all").succeeds().says("Compiling advent-2020-day03");
    player.run("new 2020 3").succeeds();
    let ran = player.run("run 2020 3");
    ran.succeeds().says("Compiling mine-2020-day03").omits("Compiling advent-2");

    player.run("new 2020 4").succeeds();
    outlive_another_build(&player);
    player.edit(DAY_3, "day: 3", "day: 4");
    player.run("run 2020 3").fails().says("in the name of this crate").says("does not compile");
    for (command, words) in [("hint 2020 3", "Add them"), ("traps 2020 3", "Two drawers")] {
        player.run(command).succeeds().says(words).omits("mine").omits("Compiling advent-2");
    }
    let copies = WalkDir::new(player.path("target/xtask/programs")).min_depth(2).max_depth(2);
    assert_eq!(copies.into_iter().count(), 2, "one copy of each program is kept");

    // Sources that are read-only must compile too.
    let sources = ["crates", "mine"].into_iter().flat_map(|it| WalkDir::new(player.path(it)));
    assert_eq!(
        sources.flatten().find(|it| it.file_name() == "target").map(walkdir::DirEntry::into_path),
        None
    );
}

/// `run-all` is held up in day 3, while day 4 is broken and built in another terminal.
fn outlive_another_build(player: &Player) {
    let wait = r#"std::fs::write("started", "").unwrap();
        while std::fs::exists("started").unwrap() { std::thread::sleep(std::time::Duration::from_millis(20)); }
        Ok(3)"#;
    player.edit(DAY_3, UNSOLVED, wait);
    player.edit(DAY_4, UNSOLVED, "Ok(44_444)");
    std::thread::scope(|scope| {
        let all = scope.spawn(|| player.run("run-all --timeout 600"));
        while !player.has("started") && !all.is_finished() {
            std::thread::sleep(Duration::from_millis(20));
        }
        player.edit(DAY_4, "Ok(44_444)", "Ok(");
        let broken = player.run("run 2020 4");
        let _ = fs::remove_file(player.path("started"));
        all.join().unwrap().succeeds().says("44444");
        broken.fails().says("does not compile").omits("Part 1");
    });
}

/// Each crate that these arguments build, with its features.
fn crates(arguments: &[&str]) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(real_checkout()).args(["tree", "--offline", "--edges=normal,build"]);
    let ran = cargo.args(["--prefix=none", "--format={p} {f}"]).args(arguments).ran();
    let lines = ran.succeeds().stdout.lines().filter(|line| !line.starts_with("advent v"));
    lines.map(|line| line.trim_end_matches("(*)").trim().into()).collect()
}

/// More days only add features, so if a crate has the same ones with a single day as with all of
/// them, it has those with any choice.
#[test]
fn no_choice_of_days_changes_the_features_of_a_shared_crate() {
    let advent = |days| crates(&["--package=advent", "--no-default-features", "--features", days]);
    let (no_day, all_days) = (advent(""), advent("default"));
    let changed = |few: &BTreeSet<String>, many| few.difference(many).cloned().collect::<Vec<_>>();
    assert_eq!(changed(&no_day, &all_days), [""; 0], "the days change these");
    let xtask = crates(&["--package=xtask"]);
    assert_eq!(changed(&no_day, &xtask), [""; 0], "the xtask changes these");

    // One day stands for all that ask for the same further crates in the same way.
    let mut kinds = BTreeMap::new();
    let files = WalkDir::new(real_checkout().join("crates")).min_depth(3).max_depth(3);
    for file in files.into_iter().flatten().filter(|it| it.file_name() == "Cargo.toml") {
        let manifest: DocumentMut = fs::read_to_string(file.path()).unwrap().parse().unwrap();
        let is_core = |name| no_day.iter().any(|line| line.starts_with(&format!("{name} v")));
        let all = manifest["dependencies"].as_table().unwrap().iter();
        let further =
            all.filter(|&(name, _)| !is_core(name)).map(|(name, it)| format!("{name}{it}"));
        let name = manifest["package"]["name"].as_str().unwrap().to_owned();
        kinds.insert(further.collect::<Vec<_>>(), name);
    }
    assert!(kinds.len() > 1);
    for day in kinds.values().filter(|name| name.starts_with("advent-2")) {
        assert_eq!(changed(&advent(day), &all_days), [""; 0], "other days than {day} change these");
    }
}

#[test]
fn a_clone_with_autocrlf_has_scripts_that_run() {
    let player = logged_out();
    for path in [".gitattributes", ".ci/run"] {
        player.write(path, &fs::read_to_string(real_checkout().join(path)).unwrap());
    }
    player.write("saved.txt", "1\r\n2\n");
    player.commit();
    player.git("", "clone --config core.autocrlf=true . ../clone");
    assert!(!player.read("../clone/.ci/run").contains('\r'));
    assert_eq!(player.read("../clone/saved.txt"), "1\r\n2\n");
}
