//! The site's replies, around a puzzle that was made up for these tests.

use std::fmt::Write;

use crate::server::Reply;

pub const DROPPED: Reply = Vec::new();

pub const RIGHT: &str = "That&#39;s the right answer!  Have a <span>star</span>.";
pub const WRONG: &str = "That's not the right answer.";
pub const TOO_HIGH: &str = "That's not the right answer; your answer is too high.";
pub const TOO_LOW: &str = "That's not the\nright answer; your answer is too low.";
pub const ONE_MINUTE: &str = " Please wait one minute before trying again.";
pub const WRONG_LEVEL: &str = "You don't seem to be solving the right level.";

pub const PART_1: &str = r#"<article class="day-desc"><h2>--- Day 3: Sock "Drawer" ---</h2>
<p>Each drawer holds some socks, and the laundry wants to know how many there are in all before
anybody goes to the trouble of pairing them, which takes <em>ages</em> &amp; ages.</p>
<pre><code>2
<em>5</em>
</code></pre>
<ul><li>The first drawer has <code>2</code> socks, which is the least that could make a pair for anybody at all.</li>
<li>The other has more.</li></ul>
<pre><code>  2 &lt; 5 </code></pre></article>"#;
const PART_2: &str = r#"<article class="day-desc"><h2 id="part2">--- Part Two ---</h2>
<p>Now multiply the drawers.</p><pre><code>3
3
</code></pre></article>"#;

pub fn reply(status: u16, kind: &str, body: impl AsRef<[u8]>) -> Reply {
    let length = body.as_ref().len();
    let head = format!(
        "HTTP/1.1 {status} Status\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n"
    );
    [head.as_bytes(), body.as_ref()].concat()
}

pub fn input(text: impl AsRef<[u8]>) -> Reply {
    reply(200, "text/plain", text)
}

pub fn cut_off(mut whole: Reply) -> Reply {
    whole.truncate(whole.len() - 2);
    whole
}

pub fn redirect() -> Reply {
    b"HTTP/1.1 302 Found\r\nLocation: /2020/day/3\r\nContent-Length: 0\r\n\r\n".into()
}

pub fn log_in_notice() -> Reply {
    reply(400, "text/plain", "Puzzle inputs differ by user.\n")
}

pub fn locked_notice() -> Reply {
    reply(404, "text/plain", "Please don't repeatedly request this endpoint before it unlocks!\n")
}

fn with_header(header: &str, main: &str) -> Reply {
    let script = "<script>if (1<2) write('<article>')</script>";
    let html = format!(
        "<!DOCTYPE html><html><head>{script}</head><body><header>{header}</header><main>{main}</main></body></html>"
    );
    reply(200, "text/html; charset=utf-8", html)
}

pub fn page(main: &str) -> Reply {
    with_header(r#"<a href="/2020/auth/logout">[Log Out]</a>"#, main)
}

pub fn logged_out_page() -> Reply {
    with_header(r#"<a href="/2020/auth/login">[Log In]</a>"#, PART_1)
}

/// The puzzle, for an account that has given these answers.
pub fn puzzle(accepted: &[&str]) -> Reply {
    let mut main = String::new();
    for (index, part) in [PART_1, PART_2].into_iter().enumerate().take(accepted.len() + 1) {
        main += part;
        if let Some(answer) = accepted.get(index) {
            write!(main, "\n<p>Your puzzle answer was <code>{answer}</code>.</p>").unwrap();
        }
    }
    page(&main)
}

pub fn verdict(words: &str) -> Reply {
    page(&format!("<article><p>{words} <a href='/2020/day/3'>[Return]</a></p></article>"))
}
