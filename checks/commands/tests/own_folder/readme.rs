//! `bench --mine --readme`.

use harness::player::Player;

use crate::with_shell_days;

fn player() -> Player {
    let player = with_shell_days();
    player.write("inputs/2018/day01.answers", "7654\n");
    for source in ["2017/02.sh", "2018/01.sh"] {
        player.write(source, "echo Part 1: 7654");
    }
    player
}

fn row(player: &Player, day: &str) -> Option<String> {
    player.read("README.md").lines().find(|line| line.contains(day)).map(Into::into)
}

#[test]
fn only_the_marked_table_changes() {
    let player = player();
    let before = "\u{feff}# Mine\r\nSee `<!-- advent: table -->`.\r\n<!-- advent: table -->\r\n";
    let after = "<!-- advent: end -->\r\nThe rest ";
    player.write("README.md", &format!("{before}old\r\n{after}"));
    player.run("bench --mine --readme").succeeds();
    let text = player.read("README.md");
    assert!(text.starts_with(before) && text.ends_with(after), "{text}");
    assert!(
        !text.contains("old") && !text.contains("7654") && text.contains("| **1** |"),
        "{text}"
    );
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
    let timed = row(&player, "2018/01").unwrap();
    assert!(timed.contains("| ⭐ | - | - | ") && timed.ends_with("s |"), "{timed}");
    // That day ran on a sample.
    assert!(row(&player, "2017/02").unwrap().ends_with("| Rises |  | - | - | - |"));
}

#[test]
fn a_row_stays_unless_its_day_is_timed_again_or_gone() {
    let player = player();
    player.write("README.md", "# Mine");
    player.run("bench 2018 --mine --readme").succeeds();
    let timed = row(&player, "2018/01");
    player.run("bench 2017 --mine --readme").succeeds();
    assert!(timed.is_some() && row(&player, "2017/02").is_some());
    player.write("2018/01.sh", "exit 1");
    std::fs::remove_file(player.path("2017/02.sh")).unwrap();
    player.run("bench --mine --readme").fails();
    assert_eq!((row(&player, "2018/01"), row(&player, "2017/02")), (timed, None));
    assert!(player.read("README.md").starts_with("# Mine\n\n<!-- advent: table -->\n"));
}

#[test]
fn a_file_that_cannot_take_the_table_is_left_alone() {
    let player = player();
    player.write("notes.md", "<!-- advent: table -->\nmy notes\n");
    player.run("bench --mine --readme notes.md").fails().says("<!-- advent: end -->");
    assert_eq!(player.read("notes.md"), "<!-- advent: table -->\nmy notes\n");
    for words in ["bench --readme", "bench --mine --readme 2018", "bench --mine --readme --part 1"]
    {
        assert_eq!(player.run(words).code, Some(2), "{words}");
    }
}
