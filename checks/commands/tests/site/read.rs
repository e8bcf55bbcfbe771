//! `read`.

use harness::player::{COOKIE, Run};
use harness::replies::{DROPPED, cut_off, logged_out_page, page, puzzle};

use crate::{logged_in, logged_out};

const PART_1_AS_TEXT: &str = "\
--- Day 3: Sock \"Drawer\" ---

Each drawer holds some socks, and the laundry wants to know how many there are
in all before anybody goes to the trouble of pairing them, which takes *ages* &
ages.

[example 1]
    2
    5

- The first drawer has 2 socks, which is the least that could make a pair for
  anybody at all.
- The other has more.

[example 2]
      2 < 5 \n";

#[test]
fn the_page_is_wrapped_styled_and_kept() {
    let player = logged_in();
    player.server.script([puzzle(&[])]);
    assert_eq!(player.run("read 2020 3").succeeds().stdout, PART_1_AS_TEXT);
    player.command("read 2020 3").env("CLICOLOR_FORCE", "1").ran().says("\x1b[1mages\x1b[0m");
    player.run("read 2020 3 --examples").succeeds().says("[example 2]").omits("laundry");
    player.server.saw(&["GET /2020/day/3"]);
    assert!(player.has("inputs/2020/day03.html"));
}

#[test]
fn part_1_needs_no_cookie_and_a_login_brings_the_rest() {
    let player = logged_out();
    player.server.script([logged_out_page(), puzzle(&["7"])]);
    for _ in 0..2 {
        player.run("read 2020 3").succeeds().says("laundry").says("Part 2 needs a `login`");
    }
    let requests = player.server.take_requests();
    assert!(requests.len() == 1 && !requests[0].headers.contains_key("cookie"));
    player.command("read 2020 3").env("AOC_SESSION", COOKIE).ran().succeeds().says("Part Two");
}

#[test]
#[cfg(unix)]
fn open_hands_the_address_to_the_browser_and_asks_the_site_nothing() {
    let player = logged_out();
    let open = |words, browser| player.command(words).env("BROWSER", browser).ran();
    let address = &player.server.address;
    assert_eq!(open("open", "true").succeeds().stdout, format!("{address}/2020/day/3\n"));
    open("open 2015 7", "true").succeeds().says("/2015/day/7");
    open("open 2020 4", "true").fails().says("locked");
    open("open", "no-such-browser").fails().says("cannot start a browser");
    player.server.saw(&[]);
}

#[test]
fn the_page_is_renewed_when_part_2_opens() {
    let player = logged_in();
    player.server.script([puzzle(&[]), DROPPED, puzzle(&["7"]), puzzle(&["7", "10"])]);
    player.run("read 2020 3").succeeds().omits("Part Two");
    player.write("inputs/2020/day03.answers", "7\n");
    player.run("read 2020 3").succeeds().says("laundry").says("the stored page, without part 2");
    player.run("read 2020 3").succeeds().says("Part Two").says("Accepted: 7");
    player.run("read 2020 3").succeeds().says("[example 3]");
    player.server.saw(&["GET /2020/day/3"; 3]);
    player.run("read 2020 3 --refresh").succeeds().says("Accepted: 10");
    assert_eq!(player.read("inputs/2020/day03.answers"), "7\n10\n");
}

#[test]
fn a_chosen_example_is_saved_exactly_and_overwrites_nothing() {
    let player = logged_in();
    player.server.script([puzzle(&[])]);
    player.run("read 2020 3 --save 2").succeeds().says("inputs/2020/day03/example2.txt");
    player.run("read 2020 3 --save 2").succeeds();
    assert_eq!(player.read("inputs/2020/day03/example2.txt"), "  2 < 5 ");
    player.write("inputs/2020/day03/example1.txt", "mine");
    player.run("read 2020 3 --save 1").fails().says("example1.txt");
    assert_eq!(player.read("inputs/2020/day03/example1.txt"), "mine");
    player.run("read 2020 3 --save 0").fails().says("it has 2");
    player.run("read 2020 3 --save 3").fails().says("it has 2");
}

#[test]
fn only_a_whole_logged_in_puzzle_is_kept() {
    let player = logged_in();
    player.run("read 2020 4").fails().says("locked");
    player.server.saw(&[]);
    for (failure, words) in [
        (logged_out_page(), "refused the cookie"),
        (page("<p>Back soon.</p>"), "no puzzle"),
        (cut_off(puzzle(&[])), "failed"),
    ] {
        player.server.script([failure]);
        player.run("read 2020 3").fails().says(words);
        assert!(!player.has("inputs/2020/day03.html"));
    }
}

#[test]
fn the_page_cannot_drive_the_terminal_or_show_the_cookie() {
    let player = logged_in();
    let main = format!("<article class='day-desc'><p>\x1b[2J&#27;]0;x&#7; {COOKIE}</p></article>");
    player.server.script([page(&main)]);
    let ran = player.command("read 2020 3").env("CLICOLOR_FORCE", "1").ran();
    assert_eq!(ran.succeeds().stdout, "\\u{1b}[2J\\u{1b}]0;x\\u{7} [cookie]\n");
    assert!(!player.read("inputs/2020/day03.html").contains(COOKIE));
}

const WITH_AN_ANSWER: &str = "<article class='day-desc'><pre><code>2\n5\n</code></pre>\
    <p>That makes <code><em>7</em></code>.</p></article>";

#[test]
fn a_suggested_answer_is_stored_only_if_accepted() {
    let (player, answers) = (logged_in(), "inputs/2020/day03/example1.answers");
    player.server.script([page(WITH_AN_ANSWER)]);
    player.run("read 2020 3 --save 1").succeeds().says("suggests 7 for part 1");
    assert!(!player.has(answers));
    player.run("read 2020 3 --save 1 --accept").succeeds();
    assert_eq!(player.read(answers), "7\n");
    player.write(answers, "8\n");
    player.run("read 2020 3 --save 1 --accept").succeeds().omits("7");
    assert_eq!(player.read(answers), "8\n");
}

#[test]
#[cfg(unix)]
fn a_terminal_is_asked_about_a_suggested_answer() {
    let player = logged_in();
    player.server.script([page(WITH_AN_ANSWER)]);
    for (typed, is_stored) in [("\n", false), ("y\n", true)] {
        let ran =
            harness::player::Ran::on_a_terminal(player.command("read 2020 3 --save 1"), typed);
        ran.succeeds().says("Store it?");
        assert_eq!(player.has("inputs/2020/day03/example1.answers"), is_stored);
    }
}

#[test]
fn an_answer_that_the_player_gives_goes_to_the_first_part_without_one() {
    let (player, answers) = (logged_in(), "inputs/2020/day03/example1.answers");
    player.server.script([puzzle(&[]), puzzle(&["5"])]);
    player.command("read 2020 3 --save 1 --answer").arg("1\n2").ran().fails().says("one line");
    assert!(!player.has("inputs/2020/day03"));
    player.run("read 2020 3 --save 1 --answer 6").succeeds();
    player.run("read 2020 3 --save 1 --answer -7").succeeds().says("in place of 6");
    player.run("read 2020 3 --refresh --save 1 --answer 10").succeeds().says("for part 2");
    assert_eq!(player.read(answers), "-7\n10\n");
    player.run("read 2020 3 --save 1 --answer 7 --part 1").succeeds();
    assert_eq!(player.read(answers), "7\n10\n");
    player.run("read 2020 3 --save 3 --answer 9").succeeds();
    assert_eq!(player.read("inputs/2020/day03/example3.answers"), "\n9\n");
}

#[test]
fn an_answer_beyond_another_block_counts_only_if_the_shipped_day_confirms_it() {
    let player = logged_in();
    let part_2 = "<article class='day-desc'><p>Now it is <code><em>10</em></code>.</p>\
        <pre><code>3\n3\n</code></pre><p>This one makes <code><em>9</em></code>.</p></article>";
    player.server.script(vec![page(&format!("{WITH_AN_ANSWER}{part_2}")); 2]);
    player.run("read 2020 3 --save 1 --accept").succeeds();
    assert_eq!(player.read("inputs/2020/day03/example1.answers"), "7\n");
    player.run("read 2015 1 --save 1 --accept").succeeds();
    assert_eq!(player.read("inputs/2015/day01/example1.answers"), "7\n10\n");
}
