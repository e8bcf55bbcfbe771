//! The cookie: storing it, finding it, and what goes with it in a request.

use harness::player::{CONFIG, COOKIE, Run};
use harness::replies::{log_in_notice, logged_out_page, page, redirect, reply};

use crate::{logged_in, logged_out};

#[test]
fn a_pasted_cookie_is_checked_and_stored_for_its_owner_alone() {
    let player = logged_out();
    player.server.script([page("")]);
    let pasted = format!("\u{feff}  session={COOKIE} \r\n\r\n");
    player.command("login").fed(&pasted).ran().succeeds().says("advent/session");

    let [request] = &player.server.take_requests()[..] else { panic!("not one request") };
    assert_eq!(request.summary, "GET /settings");
    assert_eq!(request.headers["cookie"], format!("session={COOKIE}"));
    assert_eq!(
        request.headers["user-agent"],
        format!("advent/{} (the-tests)", env!("CARGO_PKG_VERSION"))
    );
    let file = player.home().join(CONFIG).join("advent/session");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), format!("{COOKIE}\n"));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
}

#[test]
fn a_refused_cookie_leaves_the_stored_one() {
    let player = logged_in();
    for (refusal, words) in [
        (redirect(), "refused the cookie from standard input"),
        (logged_out_page(), "refused the cookie from standard input"),
        (reply(500, "text/plain", ""), "the cookie from standard input is malformed"),
    ] {
        player.server.script([refusal]);
        player.command("login").fed("dead").ran().fails().says(words);
        player.server.saw(&["GET /settings"]);
    }
    let stored = std::fs::read_to_string(player.home().join(CONFIG).join("advent/session"));
    assert_eq!(stored.unwrap(), COOKIE);
}

#[test]
fn what_cannot_be_a_cookie_is_neither_sent_nor_shown() {
    let player = logged_out();
    player.command("login").fed("session=\n").ran().fails().says("is empty");
    player.command("login").fed(&format!("{COOKIE}\r\nX-Extra: 1")).ran().fails().says("malformed");
    player.command("login").fed(&COOKIE.repeat(40)).ran().fails().says("at most 1024");
    player.run(&format!("login {COOKIE}")).fails().says("standard input");
    player.write_at_home(&cargo_aoc_file(), &format!("session = \"{COOKIE}"));
    player.run("fetch 2020 1").fails().says("credentials.toml is not TOML");
    player.server.saw(&[]);
}

fn cargo_aoc_file() -> String {
    let folder = match std::env::consts::OS {
        "windows" => "gobanos/cargo-aoc/config",
        "macos" => "com.github.gobanos.cargo-aoc",
        _ => "cargo-aoc",
    };
    format!("{CONFIG}/{folder}/credentials.toml")
}

#[test]
fn each_source_of_cookies_hides_those_after_it() {
    let player = logged_out();
    let sent_with = |variables: &[(&str, &str)]| {
        player.command("fetch 2020 1").envs(variables.iter().copied()).ran().fails();
        player.server.take_requests()[0].headers["cookie"].clone()
    };
    for (path, content, cookie) in [
        (cargo_aoc_file(), "session = \"a1\"\r\n", "session=a1"),
        (format!("{CONFIG}/adventofcode.session"), "a2\n", "session=a2"),
        (".adventofcode.session".into(), "session=a3", "session=a3"),
        (".config/aocd/token".into(), "\u{feff}a4\r\n\r\n", "session=a4"),
        (format!("{CONFIG}/advent/session"), "a5\n", "session=a5"),
    ] {
        player.write_at_home(&path, content);
        assert_eq!(sent_with(&[]), cookie);
    }
    assert_eq!(sent_with(&[("AOC_SESSION", ""), ("ADVENT_OF_CODE_SESSION", "a6")]), "session=a6");
    assert_eq!(
        sent_with(&[("AOC_SESSION", " a7 "), ("ADVENT_OF_CODE_SESSION", "a6")]),
        "session=a7"
    );
}

#[test]
fn a_stale_variable_is_named() {
    let player = logged_out();
    player.server.script([page(""), log_in_notice()]);
    let stale = |arguments| player.command(arguments).env("AOC_SESSION", "01d").fed(COOKIE).ran();
    stale("login").succeeds().says("AOC_SESSION holds another cookie");
    stale("fetch 2020 1").fails().says("from the variable AOC_SESSION").says("unset the variable");
}

#[test]
fn an_address_that_is_not_http_or_https_is_refused() {
    let player = logged_in();
    let address = player.server.address.replace("http", "ftp");
    player.command("fetch 2020 1").env("ADVENT_SITE_URL", address).ran().fails().says("https://");
    player.server.saw(&[]);
}
