//! `watch`, on scripts.

use harness::watching::Watch;

use crate::with_shell_days;

#[test]
fn a_save_stops_a_script_that_hangs() {
    let player = with_shell_days();
    player.run("watch").fails().says("`new YEAR DAY` starts one");
    player.write("inputs/2018/day01/example.txt", "1\n");
    player.write("2018/01.sh", "echo $$ > pid; echo stuck; exec sleep 600");
    let watch = Watch::start(player.command("watch --timeout 2"));
    watch.shows(&["example.txt", "no answer in 2 s", "day01.txt", "stuck"]);
    let pid = player.read("pid");
    let wait = format!("while kill -0 {} 2>/dev/null; do sleep 0.1; done", pid.trim());
    player.write("2018/01.sh", &format!("{wait}; echo Part 1: $(wc -l)"));
    watch.comes_to("Part 1: 5");
}

#[test]
fn what_a_script_writes_in_its_folder_is_no_save() {
    let player = with_shell_days();
    player.write("advent.toml", "solver = 'sh main.sh'\nsource = 'd{day}'\nfolder = 'd{day}'\n");
    player.write("d1/main.sh", "echo x >> out.txt; printf '\\0' >> built; sleep 0.3; . ./part.sh");
    player.write("d1/part.sh", "echo Part 1: 7");
    let watch = Watch::start(player.command("watch 2018 1"));
    watch.shows(&["Part 1: 7", "Watching d1"]);
    player.write("d1/part.sh", "echo Part 1: 88");
    watch.shows(&["Part 1: 88", "Watching d1"]);
    assert_eq!(player.read("d1/out.txt"), "x\nx\n");
}

#[test]
fn with_watches_the_files_that_its_command_names() {
    let player = with_shell_days();
    player.write("other.sh", "echo Part 1: $(head -1 in.txt)");
    let mut command = player.command("watch 2018 1 --reads in.txt --with");
    command.arg("sh other.sh");
    let watch = Watch::start(command);
    watch.shows(&["Part 1: 1001", "Watching other.sh"]);
    player.write("other.sh", "echo Part 1: $(tail -1 in.txt)");
    watch.comes_to("Part 1: 1443");
}
