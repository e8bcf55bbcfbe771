//! What the site says to an answer.

use advent_store::guesses::{LONGEST_WAIT, Verdict};

use crate::html::{Block, Document};

/// The reply to an answer.
#[derive(Debug)]
pub struct Reply {
    /// What it means.
    pub verdict: Verdict,
    /// The seconds before another answer may be sent.
    pub wait: u64,
    /// Whether the answer is right for another account's input.
    pub fits_another_account: bool,
    /// The place on the day's leaderboard, if the site gives one.
    pub rank: Option<u64>,
    /// The site's own words.
    pub text: String,
}

impl Reply {
    pub(crate) fn of(document: &Document) -> Self {
        let article = document.articles.iter().find(|article| !article.is_puzzle);
        let blocks: Vec<_> = article.iter().flat_map(|it| &it.blocks).map(Block::text).collect();
        let text = blocks.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        let plain = text.to_lowercase().replace('’', "'");
        // The reply repeats the guess, which could hold any of the markers.
        let says =
            |marker| plain.split("(you guessed").next().is_some_and(|it| it.contains(marker));
        let is_wrong = says("that's not the right answer");
        let verdict = match () {
            () if is_wrong && says("too high") => Verdict::TooHigh,
            () if is_wrong && says("too low") => Verdict::TooLow,
            () if is_wrong => Verdict::Wrong,
            () if says("that's the right answer") => Verdict::Right,
            () if says("you gave an answer too recently") => Verdict::TooSoon,
            () if says("you don't seem to be solving the right level") => Verdict::WrongLevel,
            () if says("you've finished every puzzle") => Verdict::Finished,
            () => Verdict::Unknown,
        };
        let wait = time_left(&plain).or_else(|| penalty(&plain)).unwrap_or(0).min(LONGEST_WAIT);
        let rank = plain
            .split(" rank ")
            .skip(1)
            .find_map(|after| after.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok());
        let fits_another_account = says("right answer for someone else");
        Self { verdict, wait, fits_another_account, rank: rank.filter(|_| !is_wrong), text }
    }
}

/// The seconds in `you have 3m 30s left to wait`.
fn time_left(text: &str) -> Option<u64> {
    let amounts = text.split_once(" left to wait")?.0.rsplit_once("you have ")?.1;
    let seconds = |amount: &str| {
        [('h', 3600), ('m', 60), ('s', 1)].into_iter().find_map(|(unit, seconds)| {
            Some(u64::from(amount.strip_suffix(unit)?.parse::<u32>().ok()?) * seconds)
        })
    };
    amounts.split(' ').take(3).map(seconds).sum()
}

/// The seconds in `wait one minute before trying again`, or in `wait 5 minutes`.
fn penalty(text: &str) -> Option<u64> {
    let amount = text.split_once(" before trying again")?.0.rsplit_once("wait ")?.1;
    let minutes = match amount.split_once(" minute")?.0 {
        "one" => 1,
        digits => digits.parse::<u32>().ok()?,
    };
    Some(u64::from(minutes) * 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(words: &str) -> (Verdict, u64) {
        let html = format!("<main><article><p>{words}</p></article></main>");
        let reply = Reply::of(&Document::parse(&html));
        (reply.verdict, reply.wait)
    }

    #[test]
    fn markers_survive_entities_markup_and_line_breaks() {
        assert_eq!(read("That&#39;s the\n  <em>right</em> answer!"), (Verdict::Right, 0));
        assert_eq!(
            read("You don&rsquo;t seem to be solving the right level."),
            (Verdict::WrongLevel, 0)
        );
    }

    #[test]
    fn a_repeated_guess_is_not_a_marker() {
        let words = "That's not the right answer. (You guessed <code>too high</code>.)";
        assert_eq!(read(words), (Verdict::Wrong, 0));
    }

    #[test]
    fn waits_are_read_in_every_form_and_capped() {
        let soon =
            |left| read(&format!("You gave an answer too recently. You have {left} left to wait."));
        assert_eq!(soon("30s"), (Verdict::TooSoon, 30));
        assert_eq!(soon("3m 30s"), (Verdict::TooSoon, 210));
        assert_eq!(soon("4000000000h"), (Verdict::TooSoon, LONGEST_WAIT));
        assert_eq!(soon("a while"), (Verdict::TooSoon, 0));
    }
}
