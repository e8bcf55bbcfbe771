//! A second account, and the settings that other tools and networks bring.

use harness::player::{COOKIE, Run};
use harness::replies::{RIGHT, TOO_HIGH, input, page, verdict};

use crate::{logged_in, logged_out};

#[test]
fn a_second_account_has_its_own_cookie_inputs_and_answers() {
    let player = logged_in();
    player.write("inputs/2020/day03.answers", "11\n");
    let second = |words| {
        player.command(&format!("{words} --account Work")).env("AOC_SESSION", "01d").fed("b2").ran()
    };
    second("fetch 2020 3").fails().says("`login --account work`");
    player.server.script([page(""), input("5"), verdict(RIGHT)]);
    second("login").succeeds();
    second("fetch 2020 3").succeeds();
    second("submit 2020 3 1 22").succeeds().says("22 is right");
    assert!(player.server.take_requests().iter().all(|it| it.headers["cookie"] == "session=b2"));
    assert_eq!(player.read("inputs/accounts/work/2020/day03.answers"), "22\n");
    assert_eq!(player.read("inputs/2020/day03.answers"), "11\n");
    assert_eq!(player.run("fetch --account ../up").code, Some(2));
}

#[test]
fn logging_in_as_someone_else_is_noticed() {
    let player = logged_out();
    player.server.script([5, 5, 6].map(|id| page(&format!("<code>ownerproof-{id}-1-ab</code>"))));
    for is_another in [false, false, true] {
        let ran = player.command("login").fed(COOKIE).ran();
        if is_another { ran.says("--account") } else { ran.omits("--account") }.succeeds();
    }
}

#[test]
fn aocd_s_token_is_found_in_its_folder_and_may_have_a_note() {
    let player = logged_out();
    player.write_at_home(".config/aocd/token", "a1  <- my main account\n");
    player.write_at_home("data/token", "a2");
    player.write_at_home("config/token", "a3");
    let folders = [("AOCD_DIR", "~/data"), ("AOCD_CONFIG_DIR", "~/config")];
    for (set, cookie) in ["session=a1", "session=a2", "session=a3"].into_iter().enumerate() {
        player.command("fetch 2020 1").envs(folders[..set].iter().copied()).ran().fails();
        assert_eq!(player.server.take_requests()[0].headers["cookie"], cookie);
    }
}

#[test]
fn a_number_is_ruled_out_in_any_spelling() {
    let player = logged_in();
    player.server.script([verdict(TOO_HIGH)]);
    player.run("submit 2020 3 1 100").fails();
    for spelling in ["100.0", "1e2", "+100", "1,000"] {
        player.run(&format!("submit 2020 3 1 {spelling}")).fails().says("too high");
    }
    assert_eq!(player.server.take_requests().len(), 1);
}

#[test]
fn a_guess_from_the_future_starts_no_cool_down() {
    let player = logged_in();
    let guess = r#"{"time":9000000000,"part":1,"answer":"1","verdict":"wrong","wait":60}"#;
    player.write("inputs/2020/day03.guesses", guess);
    player
        .server
        .script([verdict(&format!("{RIGHT} You got rank 57 on this star's leaderboard."))]);
    player.run("submit 2020 3 1 2").succeeds().says("rank 57");
}

#[test]
fn a_usage_error_repeats_no_cookie_and_no_control_character() {
    let player = logged_in();
    for words in
        [format!("fetch --session={COOKIE}"), format!("fetch --{COOKIE}"), format!("run {COOKIE}")]
    {
        assert_eq!(player.run(&words).code, Some(2));
    }
    player.run("fetch \u{1b}]0;x\u{7}").says("u{7}").omits("\u{7}").omits("\u{1b}");
}
