//! What `play` offers: the next puzzle, and its example.

use std::time::Duration;

use harness::player::{Player, Ran, opening};
use harness::replies::{DROPPED, page};
use harness::watching::Watch;

use crate::{puzzle, with_shell_days};

/// The day that `play` offers, which is turned down.
fn offered(player: &Player, words: &str) -> Ran {
    let ran = Ran::on_a_terminal(player.command(words), "n\n");
    ran.succeeds().says("Play it?").omits("Made");
    ran
}

#[test]
fn the_next_unsolved_puzzle_is_offered() {
    let player = with_shell_days();
    player.set_time(opening(2020, 25) + Duration::from_hours(100));
    offered(&player, "play").says("is 2020/01");
    player.write("2018/01.sh", "");
    player.write("inputs/2018/day01.answers", "1\n2\n");
    player.write("inputs/2018/day02.answers", "1\n");
    offered(&player, "play").says("is 2018/02");
    offered(&player, "play 2016").says("is 2016/01");
    player.run("play 2021").fails().says("2021/01 is locked");
    for day in 2..=25 {
        player.write(
            &format!("inputs/2018/day{day:02}.answers"),
            if day < 25 { "1\n2" } else { "1" },
        );
    }
    player.run("play 2018").fails().says("every open day of 2018 is solved");
    Watch::start(player.command("play --offline")).shows(&[
        "is 2020/01",
        "Made 2020/01.sh",
        "Watching",
    ]);
    player.server.saw(&[]);
}

#[test]
fn stars_that_were_won_elsewhere_count() {
    let player = with_shell_days().logged_in();
    let calendar = "<a class='calendar-day1 calendar-verycomplete'></a>\
        <a class='calendar-day2 calendar-complete'></a><a class='calendar-day3'></a>";
    player.server.script([page(calendar), DROPPED]);
    offered(&player, "play 2019").says("is 2019/02");
    offered(&player, "play 2019").says("not counted").says("is 2019/01");
    offered(&player, "play 2019 --offline").says("is 2019/01");
    player.server.saw(&["GET /2019"; 2]);
}

#[test]
fn each_parts_example_is_offered_as_it_comes() {
    let (player, answers) = (with_shell_days().logged_in(), "inputs/2018/day01/example1.answers");
    player.server.script([puzzle(false), puzzle(true)]);
    let replies =
        [("with 1 as its answer to part 1", "\n"), ("with 120 as its answer to part 2", "y\n")];
    std::thread::scope(|scope| {
        let play = scope.spawn(|| Ran::in_dialogue(player.command("play 2018 1"), &replies));
        // Only a failing test waits this long.
        let comes_to_hold = |text: &str| {
            (0..6000).any(|_| {
                std::thread::sleep(Duration::from_millis(20));
                player.has(answers) && player.read(answers) == text
            })
        };
        let has_first = comes_to_hold("1\n");
        player.write("inputs/2018/day01.answers", "2\n");
        let has_both = has_first && comes_to_hold("1\n120\n");
        std::fs::remove_file(player.path("2018/01.sh")).unwrap();
        let ran = play.join().unwrap();
        ran.says("2018/01.sh is gone").says("Now add");
        assert_eq!(ran.stdout.matches("Count the rises").count(), 1);
        assert!(has_both);
    });
    assert_eq!(player.read("inputs/2018/day01/example1.txt"), "30\n50\n40\n");
}

#[test]
fn without_a_shipped_day_the_player_picks_the_block() {
    let player = with_shell_days().logged_in();
    player.server.script([puzzle(false)]);
    player.run("read 2016 7").succeeds();
    let offer = |typed| Ran::on_a_terminal(player.command("read 2016 7 --offer 1"), typed);
    offer("\n").succeeds().says("Which block");
    offer("9\n").fails().says("it has 2");
    assert!(!player.has("inputs/2016/day07"));
    offer("1\n17\n").succeeds().says("Enter for none");
    assert_eq!(player.read("inputs/2016/day07/example1.answers"), "17\n");
}
