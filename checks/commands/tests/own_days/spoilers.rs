//! In a year that the player is solving, no command shows an answer that they are still to win.

use harness::player::Run;

use crate::player;

/// Its answer to part 2 is 5,777.
const UNWON: &str = "5000\n777\n";

#[test]
fn no_command_shows_an_unwon_answer() {
    let player = player();
    player.write("inputs/2017/day02.txt", UNWON);
    player.write("inputs/2017/day02.answers", "0\n");
    player.write("inputs/2017/day02/copy.txt", "5000\r\n777");
    for command in [
        "run 2017 2",
        "run 2017 2 --all-solvers",
        "run 2017 2 --example",
        "run 2017 2 --input -",
        "run 2017 2 --input ./inputs/2017/day02.txt",
        "run-all 2017 2",
        "verify 2017 2",
        "bench 2017 2",
        "submit 2017 2",
        "show 2017 2 --counts",
        "show 2017 2 --counts --part 1",
        "show 2017 2 --counts --input -",
        "show 2017 2 --step 9999",
    ] {
        player.command(command).fed(UNWON).ran().omits("5777");
    }
    player.command("run 2017 2 --input -").fed("5000\n778\n").ran().says("5778");
    player.run("run 2017 2 --shipped").says("5777");
}

#[test]
fn show_plays_a_sample_until_both_stars_are_won() {
    let player = player();
    player.write("inputs/2017/day02.txt", UNWON);
    player.run("show 2017 2 --counts").succeeds().says("This is a sample").says("Step 200");
    player.run("show 2017 1 --counts").succeeds().says("This is a sample").omits("4446");
    player.run("show 2017 2 --input inputs/2017/day02.txt").fails().says("--shipped shows it");
    player.run("show 2017 2 --counts --shipped").succeeds().says("5777");
    player.run("show 2018 1 --counts").succeeds().says("4446");
    player.write("inputs/2017/day02.answers", "0\n5777\n");
    player.run("show 2017 2 --counts").succeeds().says("5777").omits("sample");
}
