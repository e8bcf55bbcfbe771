//! `leaderboard`, and how seldom it asks.

use std::time::Duration;

use harness::player::{CONFIG, Player, opening};
use harness::replies::{DROPPED, page, redirect, reply};
use harness::server::Reply;
use serde_json::{Value, json};

use crate::logged_in;

const REQUEST: &str = "GET /2020/leaderboard/private/view/7.json";
const KEY: &str = "5ecre7c0de";

fn board() -> Reply {
    let star = |day, seconds| json!({"get_star_ts": opening(2020, day).as_secs() + seconds});
    let in_text = json!({"get_star_ts": (opening(2020, 1).as_secs() + 50).to_string()});
    let members = json!({
        "7": {"id": 7, "name": "a\u{1b}[2J\n\u{9b}\u{202e}z", "local_score": 9,
              "completion_day_level": {"1": {"1": star(1, 60), "2": star(1, 3725)}, "3": {"1": star(3, 1)}}},
        "8": {"id": "8", "name": null, "local_score": 9, "completion_day_level": {"1": {"1": in_text}}},
        "9": {"id": 9, "name": "idle", "local_score": 0, "completion_day_level": {}},
    });
    reply(200, "application/json", json!({"event": "2020", "members": members}).to_string())
}

fn later(player: &Player, seconds: u64) {
    player.set_time(player.clock.now().unwrap() + Duration::from_secs(seconds));
}

#[test]
fn a_board_shows_ranks_stars_and_times_with_names_as_text() {
    let player = logged_in();
    player.server.script([board()]);
    let year = player.run("leaderboard 7");
    year.succeeds().says("★·☆").says("(anonymous user #8)").says("a/u{1b}[2J/n/u{9b}/u{202e}z");
    player.run("leaderboard 7 --day 1").says("00:01:00  01:02:05  01:01:05").omits("idle");

    let printed = player.run("leaderboard 7 --json");
    printed.omits("\u{9b}").omits("\u{202e}");
    let rows: Vec<Value> = printed.stdout.lines().map(|it| it.parse().unwrap()).collect();
    let places: Vec<_> =
        rows.iter().map(|row| json!([row["rank"], row["id"], row["days"]])).collect();
    assert_eq!(json!(places), json!([[1, 7, [2, 0, 1]], [1, 8, [1, 0, 0]], [3, 9, [0, 0, 0]]]));
    player.server.saw(&[REQUEST]);
}

#[test]
fn the_site_is_asked_once_in_900_seconds_whatever_it_replies() {
    let player = logged_in();
    player.server.script([page("busy"), board(), DROPPED]);
    player.run("leaderboard 7").fails().says("not a leaderboard");
    player.run("leaderboard 7").fails().says("allows the next in 14m 5");
    later(&player, 901);
    for ran in player.run_at_once(["leaderboard 7"; 3]) {
        ran.succeeds();
    }
    player.server.saw(&[REQUEST; 2]);
    later(&player, 890);
    player.run("leaderboard 7").succeeds().says("copy is 14m 5");
    player.server.saw(&[]);
    later(&player, 11);
    player.run("leaderboard 7").succeeds().says("warning").says("copy is 15m");
    player.server.saw(&[REQUEST]);
}

#[test]
fn a_view_key_goes_to_the_site_alone_and_is_never_shown() {
    let player = logged_in();
    let link = |key| {
        format!(
            "leaderboard https://elsewhere.invalid/2020/leaderboard/private/view/7?view_key={key}"
        )
    };
    player.server.script([redirect(), board()]);
    player.run(&link("mistyped0")).fails().says("refused the view key").omits("mistyped0");
    player.run(&link(KEY)).succeeds().omits(KEY);
    let request = player.server.take_requests().pop().unwrap();
    assert_eq!(request.summary, format!("{REQUEST}?view_key={KEY}"));
    assert!(!request.headers.contains_key("cookie"));

    player.run(&format!("leaderboard x?view_key={KEY}")).fails().omits(KEY);
    player.run(&format!("leaderboard 7 x?view_key={KEY}")).says("[hidden]").omits(KEY);
    player.run("leaderboard 7 --day 9").fails().says("locked");
    player.server.saw(&[]);
}

#[test]
fn the_copy_outlasts_the_sites_troubles_and_a_refusal() {
    let player = logged_in();
    let trouble = |status| reply(status, "text/plain", "");
    player.server.script([board(), trouble(500), redirect(), trouble(503)]);
    player.run("leaderboard 7").succeeds();
    later(&player, 901);
    player.run("leaderboard 7").succeeds().says("replied 500").says("idle");
    later(&player, 901);
    player.run("leaderboard 7").fails().says("refused the cookie");
    player.run("leaderboard 7").fails().says("refused the last request");
    later(&player, 901);
    player.run("leaderboard 7").succeeds().says("replied 503").says("idle");
    player.server.saw(&[REQUEST; 4]);
}

#[test]
fn refused_cookies_and_keys_cannot_take_turns() {
    let player = logged_in();
    player.server.script(vec![redirect(); 20]);
    let requests_for = |boards: &[&str]| {
        for board in boards {
            player.run(&format!("leaderboard {board}")).fails();
        }
        player.server.take_requests().len()
    };
    assert_eq!(requests_for(&["7", "7?view_key=a", "7", "7?view_key=a", "7"]), 2);
    assert_eq!(requests_for(&["7?view_key=b", "7?view_key=c", "7?view_key=d"]), 1);
    later(&player, 901);
    assert_eq!(requests_for(&["7", "7"]), 1);
}

#[test]
fn a_copy_that_an_earlier_release_stored_is_read() {
    let player = logged_in();
    let now = player.clock.now().unwrap().as_secs();
    let member = json!({"id": 7, "name": "kept", "score": 1, "days": {}});
    let record = json!({"asked": now, "refused": null, "fetched": now, "board": [member]});
    player.write_at_home(&format!("{CONFIG}/advent/leaderboards/2020-7.json"), &record.to_string());
    player.run("leaderboard 7").succeeds().says("kept");
    player.server.saw(&[]);
}
