//! `stars`, on each shape that its pages have had.

use harness::replies::{logged_out_page, page};

use crate::logged_in;

const CALENDAR: &str = r#"<pre class="calendar"><span class="calendar-day4">4</span>
<a class="calendar-day3"><span class="calendar-day"> 3</span><span class="calendar-mark-complete">*</span></a>
<a class="calendar-day1 calendar-verycomplete">1</a><a class="calendar-day2 calendar-complete">2</a></pre>"#;

#[test]
fn a_year_shows_each_open_day_with_its_times() {
    let player = logged_in();
    let times =
        |rows| page(&format!("<article><pre><span>Day</span>   Time\n{rows}</pre></article>"));
    let with_ranks = "  2   &gt;24h  9001  0   -  -  -\n  1   00:04:05  12  89   00:09:10  340  0";
    player.server.script([page(CALENDAR), times(with_ranks)]);
    let ran = player.run("stars 2020");
    ran.succeeds().says("00:09:10 (rank 340)").says(">24h (rank 9001)").says("3 of 6 stars");
    player.server.saw(&["GET /2020", "GET /2020/leaderboard/self"]);

    player.server.script([page(CALENDAR), times("  1   00:04:05   00:09:10")]);
    player
        .run("stars 2020 --json")
        .says(r#""ranks":[null,null],"stars":2,"times":["00:04:05","00:09:10"]"#);
}

#[test]
fn a_year_with_no_star_needs_no_times() {
    let player = logged_in();
    player.server.script([page("<a class='calendar-day1'>1</a>"), logged_out_page()]);
    player.run("stars 2020").succeeds().says("0 of 2 stars");
    player.server.saw(&["GET /2020"]);
    player.run("stars 2020").fails().says("refused the cookie");
}

#[test]
fn totals_come_from_each_event_and_not_from_the_header() {
    let player = logged_in();
    player.server.script([page(
        r#"<span class="star-count">77*</span>
        <div class="eventlist-event"><a href="/">[2020]</a> <span class="star-count"> 3*</span></div>
        <div class="eventlist-event"><a href="/2019">[2019]</a></div>
        <p>Total stars: <span class="star-count">77*</span></p>"#,
    )]);
    let lines = "{\"of\":50,\"stars\":0,\"year\":2019}\n{\"of\":50,\"stars\":3,\"year\":2020}\n";
    assert_eq!(player.run("stars --json").stdout, lines);
}
