//! `init` and `new`.

use harness::player::Run;
use harness::replies::input;

use crate::{INPUT, PYTHON, is_installed, player, puzzle};

#[test]
fn each_template_runs_unsolved_and_then_gives_an_answer() {
    for (language, program, source, unsolved, count) in [
        ("python", PYTHON, "2018/day01.py", "return None", "return len(lines)"),
        ("javascript", "node", "2018/day01.mjs", "return null", "return lines.length"),
        (
            "rust",
            "cargo",
            "src/bin/2018-01.rs",
            "    None\n",
            "Some(_input.lines().count() as i64)",
        ),
    ] {
        if !is_installed(program) {
            continue;
        }
        let player = player().logged_in();
        player.run(&format!("init it's --lang {language}")).succeeds();
        let within = |words| player.command(words).current_dir(player.path("it's")).ran();
        player.server.script([input(INPUT)]);
        within("new 2018 1").succeeds().says(&format!("Made {source}"));
        assert_eq!(player.read("it's/inputs/2018/day01.txt"), INPUT);
        within("run 2018 1")
            .succeeds()
            .says("Part 1: unsolved")
            .says("Part 2: unsolved")
            .omits("│");

        let source = format!("it's/{source}");
        player.write(&source, &player.read(&source).replacen(unsolved, count, 1));
        within("run 2018 1").succeeds().says("Part 1: 5").says("Part 2: unsolved");
        within("new 2018 1").fails().says("is there already");
        assert!(player.read(&source).contains(count));

        within("new 2018 25 --offline").succeeds().says("no input yet");
        within("run 2018 25 --input inputs/2018/day01.txt").succeeds().says("Part 1: unsolved");
        assert!(!player.read(&source.replace("01.", "25.")).contains("part2"));
    }
}

#[test]
fn init_overwrites_nothing() {
    let player = player();
    player.run("new 2018 1").fails().says("init --lang");
    for name in ["template.py", ".gitignore"] {
        player.write(name, "mine");
    }
    player.run("init --lang python").succeeds().says("left as it is");
    let settings = player.read("advent.toml");
    player.run("init --lang rust").fails().says("advent.toml is there already");
    assert_eq!(
        ["template.py", ".gitignore", "advent.toml"].map(|it| player.read(it)),
        ["mine", "mine", &settings]
    );
    assert!(!player.has("Cargo.toml"));
}

#[test]
fn the_players_template_is_filled_in_and_the_title_stays_text() {
    let player = player().logged_in();
    player.run("init --lang python").succeeds();
    player.write("template.py", "\u{feff}{{year}} {{day}} {{padded_day}} {{title}}\r\n");
    player.server.script([puzzle(false)]);
    player.run("read 2018 1").succeeds();
    player.run("new 2018 1 --offline").succeeds();
    assert_eq!(player.read("2018/day01.py"), "2018 1 01 \"\\\"Up\\\" hill\\\\\"\n");
    player.run("new --offline").succeeds().says("Made 2020/day03.py");
    player.run("new 2025 13").fails().says("12 days");
}

#[test]
fn a_day_may_be_a_folder_in_any_language() {
    let player = player();
    player.write("advent.toml", "solver = 'touch ran'\nsource = 'day{dd}'\nyear = 2018\n");
    player.run("new 2018 1").succeeds().says("starts empty");
    player.write("template/src/day{{padded_day}}.go", "// {{year}}");
    player.run("new 2018 2").succeeds();
    assert_eq!(player.read("day02/src/day02.go"), "// 2018");
    player.run("new 2019 3").fails().says("advent.toml is for 2018");
    assert!(player.has("day01") && !player.has("day03") && !player.has("ran"));
}
