//! What stays on the player's machine, and out of their repository.

use harness::player::{COOKIE, Player, Run};
use harness::replies::{RIGHT, input, logged_out_page, puzzle, verdict};

use crate::{logged_in, logged_out};

fn in_git(player: Player) -> Player {
    player.program("git", "init").ran().succeeds();
    std::fs::remove_file(player.path("inputs/README.md")).unwrap();
    player
}

fn seen_by_git(player: &Player) -> String {
    player.program("git", "ls-files --others --exclude-standard").ran().succeeds().stdout.clone()
}

#[test]
fn every_command_that_stores_something_keeps_it_from_git() {
    for (is_logged_in, command, reply) in [
        (true, "fetch 2020 3", input("1\n")),
        (true, "read 2020 3 --save 1 --answer 7", puzzle(&["4"])),
        (false, "read 2020 3", logged_out_page()),
        (true, "submit 2020 3 1 7", verdict(RIGHT)),
        (false, "read 2020 3 --account work", logged_out_page()),
        (false, "bench 2015 1 --save", input("")),
    ] {
        let player = in_git(if is_logged_in { logged_in() } else { logged_out() });
        player.server.script([reply]);
        player.run(&format!("{command} --inputs mine/new")).succeeds();
        assert!(player.path("mine/new").read_dir().unwrap().count() > 1, "{command}");
        assert_eq!(seen_by_git(&player), "", "{command}");
    }
}

#[test]
fn a_folder_that_is_there_already_is_ignored_but_no_code_in_it() {
    let player = in_git(logged_out());
    for name in ["day1.txt", "day01.html", "day01/example1.txt", "day01/example1.answers"] {
        player.write(&format!("inputs/2015/{name}"), "3\n");
    }
    player.write("inputs/2015/day01/solve.py", "");
    player.run("run 2015 1").succeeds();
    assert_eq!(seen_by_git(&player), "inputs/2015/day01/solve.py\n");
}

#[test]
fn the_players_own_rules_stay_and_win() {
    let player = in_git(logged_out());
    player.write("inputs/.gitignore", "\u{feff}!example*\r\n");
    player.write("inputs/2015/day01.txt", "3\n");
    player.write("inputs/2015/day01/example.txt", "3\n");
    player.run("run 2015 1").succeeds();
    let rules = player.read("inputs/.gitignore");
    assert_eq!(seen_by_git(&player), "inputs/.gitignore\ninputs/2015/day01/example.txt\n");
    player.run("run 2015 1").succeeds();
    assert_eq!(player.read("inputs/.gitignore"), rules);
}

fn without_contact(player: &Player, words: &str) -> std::process::Command {
    let mut command = player.command(words);
    command.env_remove("ADVENT_CONTACT");
    command
}

fn last_user_agent(player: &Player) -> String {
    player.server.take_requests().pop().unwrap().headers["user-agent"].clone()
}

#[test]
fn only_a_contact_that_someone_chose_is_sent() {
    let player = in_git(logged_in());
    player.write("crates/advent/Cargo.toml", "");
    player.program("git", "remote add origin https://forge.example/elf/advent").ran().succeeds();
    let run = |words: &str| without_contact(&player, words).ran();
    if env!("CARGO_PKG_REPOSITORY").is_empty() {
        run("fetch 2020 1").says("login --contact");
        assert_eq!(last_user_agent(&player), concat!("advent/", env!("CARGO_PKG_VERSION")));
    }
    run("fetch 2020 1").omits("login --contact");
    assert!(!last_user_agent(&player).contains("forge"));

    run("login --contact elf@pole.example").succeeds();
    run(&format!("login --contact {COOKIE}")).fails().says("looks like a cookie");
    without_contact(&player, "login --contact").arg("a\r\nX: 1").ran().fails().says("one line");
    player.server.saw(&[]);
    run("fetch 2020 1");
    assert!(last_user_agent(&player).ends_with(" (elf@pole.example)"));
    player.run("fetch 2020 1");
    assert!(last_user_agent(&player).ends_with(" (the-tests)"));
    run("login --contact=").succeeds();
    run("fetch 2020 1");
    assert!(!last_user_agent(&player).contains("elf"));
}

#[test]
#[cfg(unix)]
fn login_offers_to_store_a_contact() {
    let player = logged_out();
    player.server.script([harness::replies::page("")]);
    let mut command = without_contact(&player, "login");
    command.env("TERM", "xterm");
    let replies = [("Cookie (hidden)", "c00c1e\n"), ("Enter for none", "elf@pole.example\n")];
    let has_default = !env!("CARGO_PKG_REPOSITORY").is_empty();
    harness::player::Ran::in_dialogue(command, &replies).succeeds().says("Logged in");
    assert_eq!(last_user_agent(&player).contains("elf@pole.example"), !has_default);
}
