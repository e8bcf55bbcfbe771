//! `import`, on cargo-aoc projects.

use harness::player::{Player, Run};

use crate::checkout::{Checkout, compiling, logged_out};

/// Day 2 borrows from day 1, all share a module with a module in it, and day 7 does not compile.
const PROJECT: [(&str, &str); 11] = [
    (
        "Cargo.toml",
        "[package]\nname = \"socks\"\nedition = \"2018\"\n[workspace]\n[dependencies]\n\
         aoc-runner = \"0.3.0\"\naoc-runner-derive = \"0.3.0\"\nhamper = { path = \"hamper\" }\n",
    ),
    ("hamper/Cargo.toml", "[package]\nname = \"hamper\"\nedition = \"2021\"\n"),
    ("hamper/src/lib.rs", "pub const HOLDS: u32 = 1000;"),
    (
        "src/lib.rs",
        "\u{feff}use aoc_runner_derive::aoc_lib;\r\n#[macro_use]\r\nmod util;\r\npub mod day1;\r\n\
         pub mod day2;\r\n// pub mod day3;\r\n/// Unfinished.\r\nmod day7;\r\naoc_lib! { year = 2019 }\r\n",
    ),
    ("src/main.rs", "aoc_runner_derive::aoc_main! { lib = socks }"),
    ("src/util.rs", "pub(crate) mod read;\nmacro_rules! twice { ($it:expr) => { 2 * $it } }"),
    (
        "src/util/read.rs",
        "pub(crate) fn numbers(text: &str) -> Vec<u32> { text.lines().flat_map(str::parse).collect() }",
    ),
    (
        "src/day1.rs",
        "use aoc_runner_derive::{aoc, aoc_generator};
        #[aoc_generator(day1)]
        fn drawers(input: &str) -> Vec<u32> { crate::util::read::numbers(input) }
        #[aoc(day1, part1)]
        pub(crate) fn total(drawers: &[u32]) -> u32 { drawers.iter().sum() }",
    ),
    (
        "src/day2.rs",
        "use aoc_runner_derive::aoc;
        #[aoc(day2, part1)]
        fn both(input: &str) -> u32 { twice!(crate::day1::total(&crate::util::read::numbers(input))) }
        #[aoc(day2, part2, Bytes)]
        fn room(input: &[u8]) -> Option<u32> { hamper::HOLDS.checked_sub(input.len() as u32) }
        #[test]
        fn inputs() {
            assert_eq!(both(include_str!(\"../input/2019/day2.txt\")), 60);
            assert_eq!(include_str!(\"../hamper/src/lib.rs\").len(), 28);
        }",
    ),
    ("src/day7.rs", "#[aoc(day7, part1)]\nfn unfinished"),
    ("input/2019/day2.txt", "10\n20\n"),
];

fn write_project(player: &Player) {
    for (path, text) in PROJECT {
        player.write(&format!("../old/{path}"), text);
    }
}

#[test]
fn a_cargo_aoc_project_runs_as_it_did() {
    let player = compiling();
    write_project(&player);
    player.write("inputs/2019/day1.txt", "3\n4\n");
    player.run("import ../old").succeeds().says("mine/2019/day07").says("mine/hamper");
    let ran = player.run("aoc -d 2");
    ran.succeeds().says("Part 1: 60").says("Part 2: 995").omits("warning");
    player.test_day("mine-2019-day02", "--lib").succeeds().says("1 passed");
    let ran = player.run("run-all 2019");
    ran.fails().says("2019/07: the day does not compile").says("Days: 3, failed: 1").says(" 7 ");
}

#[test]
fn a_project_of_the_first_edition_in_one_file_runs() {
    let player = compiling();
    let manifest = PROJECT[0].1.replace("edition = \"2018\"\n", "").replace("hamper =", "# ");
    player.write("../old/Cargo.toml", &manifest);
    let main = "extern crate aoc_runner;\n#[macro_use]\nextern crate aoc_runner_derive;
        #[aoc_generator(day1)]\nfn length(input: &str) -> usize { input.len() }
        #[aoc(day1, part1)]\nfn double(length: &usize) -> usize { 2 * length }
        aoc_main! { year = 2018 }";
    player.write("../old/src/main.rs", main);
    player.write("../old/input/2018/day1.txt", "socks\n");
    player.run("import ../old").succeeds();
    player.run("run 2018 1").succeeds().says("Part 1: 10");
}

#[test]
fn an_import_overwrites_nothing_and_commits_no_input() {
    let player = logged_out();
    write_project(&player);
    player.run("new 2019 1").succeeds();
    player.write("mine/2019/day01/src/lib.rs", "// mine");
    player.write("inputs/2019/day02.txt", "another");
    let ran = player.run("import ../old");
    ran.succeeds().says("day01 is there already").says("day02.txt differs");
    assert_eq!(player.read("mine/2019/day01/src/lib.rs"), "// mine");
    assert_eq!(player.read("inputs/2019/day02.txt"), "another");
    assert_eq!(player.read("mine/2019/day07/src/day7.rs"), PROJECT[9].1);
    assert!(
        player.has("mine/2019/shared/day1.rs") && !player.has("mine/2019/shared/included/input")
    );
    player.run("import ../old").succeeds().says("nothing new");
    for (path, text) in PROJECT {
        assert_eq!(player.read(&format!("../old/{path}")), text);
    }
}

#[test]
fn a_project_that_cannot_be_imported_leaves_no_day() {
    let player = logged_out();
    player.run("import ../old").fails().says("cannot read ../old");
    for (path, old, new, words) in [
        ("src/lib.rs", "aoc_lib! {", "// ", "has no `aoc_lib!`"),
        ("src/lib.rs", "// pub mod day3", "pub mod day3", "day3.rs"),
        ("src/lib.rs", "2019", "2014", "2014"),
        ("src/lib.rs", "mod day7", "#[path = \"x.rs\"] mod day7", "has a #[path]"),
        ("src/day7.rs", "unfinished", "unfinished(", "day7.rs: line 2, column 14"),
        ("src/day7.rs", "day7", "day26", "25 days"),
        ("hamper/Cargo.toml", "\"hamper\"", "\"../../up\"", "no name for a crate"),
        ("Cargo.toml", "\"2018\"", "\"1918\"", "cargo refuses"),
    ] {
        write_project(&player);
        player.edit(&format!("../old/{path}"), old, new);
        player.run("import ../old").fails().says(words);
        assert!(!player.has("mine/2019/day01") && !player.has("mine/hamper"), "{words}");
    }
    player.cargo("mine", "metadata --no-deps --format-version=1").succeeds();
}

/// What an old project may have lying about. Only the first is ignored by its `.gitignore`.
const PRIVATE: [&str; 5] = ["notes.md", ".env", "input.txt", "inputs/day01.txt", "src/day01.in"];
const SECRET: &str = "not-for-the-public";

/// Writes the private files into `folder`, and commits all that git takes but `.env`.
fn litter(player: &Player, folder: &str, is_repository: bool) {
    for path in PRIVATE {
        player.write(&format!("{folder}/{path}"), SECRET);
    }
    player.write(&format!("{folder}/src/cookie.rs"), &format!("pub const IT: &str = {SECRET:?};"));
    player.write(&format!("{folder}/.gitignore"), "notes.md\ncookie.rs\n");
    player.write(&format!("{folder}/table.csv"), "1,2");
    if is_repository {
        for arguments in ["init", "add --all", "rm --cached .env", "commit --message=Save"] {
            player.git(folder, arguments);
        }
    }
}

/// Each file that `source` includes or names by `#[path]`, as read from its folder.
fn included(player: &Player, source: &str) -> Vec<String> {
    let (folder, text) = (source.rsplit_once('/').unwrap().0, player.read(source));
    let paths = text.split('"').filter(|piece| piece.starts_with("../"));
    paths.map(|path| player.read(&format!("{folder}/{path}"))).collect()
}

fn assert_nothing_private_is_committed(player: &Player) {
    // As in an inputs folder that no `.gitignore` above it covers.
    player.write(".gitignore", "/inputs/20*\n");
    player.commit();
    player.program("git", &format!("grep {SECRET}")).ran().fails();
    player.program("git", &format!("grep --no-index {SECRET} mine")).ran().fails();
}

#[test]
fn a_project_s_private_files_are_included_from_the_inputs_folder() {
    for is_repository in [false, true] {
        let player = logged_out();
        write_project(&player);
        player.edit("../old/src/lib.rs", "mod day7;", "mod day7;\nmod cookie;");
        let includes = ["notes.md", "inputs/day01.txt", "table.csv"]
            .map(|path| format!("const _: &str = include_str!(\"../{path}\");\n"));
        player.write("../old/src/day7.rs", &(includes.concat() + PROJECT[9].1));
        player.write("../old/hamper/.env", SECRET);
        player.write("../old/hamper/.gitignore", ".env");
        litter(&player, "../old", is_repository);
        player.run("import ../old").succeeds().says("hamper/.env may be private");
        assert_eq!(included(&player, "mine/2019/day07/src/day7.rs"), [SECRET, SECRET, "1,2"]);
        assert!(included(&player, "mine/2019/day07/src/lib.rs").concat().contains(SECRET));
        assert_eq!(player.has("mine/2019/shared/included/table.csv"), is_repository);
        assert_nothing_private_is_committed(&player);
    }
}

#[test]
fn a_day_s_private_files_stay_behind_unless_it_includes_them() {
    const OLD: &str = "../old/2020/day03";
    for is_repository in [false, true] {
        let player = logged_out();
        player.write(&format!("{OLD}/Cargo.toml"), "[package]\nname = \"socks\"\n");
        player
            .write(&format!("{OLD}/src/lib.rs"), "const _: &str = include_str!(\"../input.txt\");");
        litter(&player, OLD, is_repository);
        let ran = player.run(&format!("import {OLD}"));
        ran.succeeds().says("day03/.env may be private").says("cookie.rs").omits("input.txt");
        assert_eq!(included(&player, "mine/2020/day03/src/lib.rs"), [SECRET]);
        assert_eq!(player.has("mine/2020/day03/table.csv"), is_repository);
        assert_nothing_private_is_committed(&player);
    }
}
