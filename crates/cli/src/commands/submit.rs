//! `submit`: send an answer, and say what came of it.

mod answer;
mod doubts;

use std::io::{IsTerminal, stderr};
use std::time::Duration;

use advent_puzzle::Part;
use advent_site::{Outcome, Reply, Site, Submission};
use advent_store::clock::span;
use advent_store::{Answers, Verdict};
use anyhow::{Context as _, Result, bail};
use clap::Args;

use self::answer::Answer;
use crate::args::params::Overrides;
use crate::args::{Needs, OneDay, part};
use crate::context::{Context, site};
use crate::screen::countdown::wait_until;
use crate::screen::terminal::{BAD, GOOD, NOTICE, note, plain, print};
use crate::script::ScriptOptions;

/// How often `--wait` sends again when the site names a cool-down that was not known here.
const RETRIES_WHEN_TOO_SOON: usize = 3;

#[derive(Args)]
pub struct Submit {
    #[command(flatten)]
    day: OneDay,
    /// 1 or 2 [default: the first without a star]
    #[arg(value_parser = part)]
    part: Option<Part>,
    /// The answer, or `-` for standard input [default: your solver's, on your input]
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["assignments", "with", "reads"])]
    answer: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    pub script: ScriptOptions,
    /// Sit out a cool-down, then send the answer
    #[arg(long)]
    wait: bool,
}

impl Submit {
    pub fn needs(&self) -> Needs {
        let day = self.day.date().into();
        match self.answer {
            None if self.script.with.is_some() => Needs::Shipped(day),
            None => Needs::Days(day),
            Some(_) if stderr().is_terminal() => Needs::Shipped(day),
            Some(_) => Needs::NoDay,
        }
    }

    pub fn execute(&self, context: &Context) -> Result<bool> {
        let (site, date) = (site(context.inputs.account())?, self.day.date());
        date.ensure_open(site.clock().now()?)?;
        let is_part_1_won = Answers::read(&context.inputs.answers_file(date))?.0[0].is_some();
        let next = if is_part_1_won && !date.is_last() { Part::Two } else { Part::One };
        let part = self.part.unwrap_or(next);
        let answer = match self.answer.as_deref() {
            None => Answer::solved(context, date, part, &self.overrides)?,
            Some("-") => Answer::piped(part)?,
            Some(text) => Answer::typed(text),
        };
        let submission = Submission { inputs: &context.inputs, date, part, answer: &answer.text };
        match submission.known_outcome(&site)? {
            Some(Outcome::CoolingDown(_)) if !self.wait => {}
            Some(Outcome::Solved(_)) => {}
            _ => doubts::raise(context, &submission, &answer.origin)?,
        }
        let mut retries = if self.wait { RETRIES_WHEN_TOO_SOON } else { 0 };
        loop {
            match submission.send(&site)? {
                Outcome::Solved(accepted) => return Ok(compare(&submission, &accepted)),
                Outcome::CoolingDown(end) if self.wait => {
                    wait_until(site.clock(), end, "The cool-down ends")?;
                }
                Outcome::CoolingDown(end) => {
                    let left = span(end.saturating_sub(site.clock().now()?));
                    bail!("not sent: a cool-down has {left} left; --wait sits it out")
                }
                Outcome::Replied(Reply { verdict: Verdict::TooSoon, wait: 1.., .. })
                    if retries > 0 =>
                {
                    retries -= 1;
                }
                Outcome::Replied(reply) => return announce(&site, &submission, &reply),
            }
        }
    }
}

/// Prints a result. The exit status carries it too, so a closed pipe must not replace that.
fn conclude(submission: &Submission, is_right: bool, words: &str) -> bool {
    let Submission { date, part, .. } = submission;
    let (style, mark) = if is_right { (GOOD, '✓') } else { (BAD, '✗') };
    let _ = print(format_args!("{style}{mark}{style:#} {date} part {part}: {}", plain(words)));
    is_right
}

fn compare(submission: &Submission, accepted: &str) -> bool {
    let answer = submission.answer;
    let words = if answer == accepted {
        format!("already solved, with the same answer, {answer}")
    } else {
        format!("already solved, with a different answer: {accepted}, not {answer}")
    };
    conclude(submission, answer == accepted, &words)
}

fn announce(site: &Site, submission: &Submission, reply: &Reply) -> Result<bool> {
    let Submission { date, part, answer, .. } = *submission;
    let words = match reply.verdict {
        Verdict::Right => format!("{answer} is right"),
        Verdict::Finished => format!("you have finished every puzzle of {}", date.year),
        Verdict::Wrong => format!("{answer} is wrong"),
        Verdict::TooHigh => format!("{answer} is wrong: too high"),
        Verdict::TooLow => format!("{answer} is wrong: too low"),
        Verdict::TooSoon => format!("{answer} was not judged, as it came too soon after another"),
        Verdict::WrongLevel => return look_up(site, submission),
        Verdict::Unknown => {
            bail!("{answer} was sent, but the reply is no verdict: \"{:.500}\"", reply.text)
        }
    };
    let is_right =
        conclude(submission, matches!(reply.verdict, Verdict::Right | Verdict::Finished), &words);
    if let Some(rank) = reply.rank {
        note(format_args!("That is rank {rank} on the day's leaderboard."));
    }
    if reply.fits_another_account {
        note(format_args!(
            "{NOTICE}It is right for someone else. Are the input and the cookie of one account?{NOTICE:#}"
        ));
    }
    if reply.wait > 0 {
        let wait = span(Duration::from_secs(reply.wait));
        note(format_args!("The next answer can go in {wait}; --wait sits that out."));
    }
    if reply.verdict == Verdict::Right && part == Part::One {
        note(format_args!("`read {} {}` shows part 2.", date.year, date.day));
    }
    Ok(is_right)
}

/// The site does not say whether a part at the wrong level is solved or locked, but its page does.
fn look_up(site: &Site, submission: &Submission) -> Result<bool> {
    let Submission { inputs, date, part, answer } = *submission;
    let unjudged =
        format!("{answer} was not judged: part {part} is solved already, or still locked");
    let page = site.fetch_page(inputs, date).with_context(|| unjudged.clone())?;
    match &page.answers.0[part.index()] {
        Some(accepted) => Ok(compare(submission, accepted)),
        None if page.parts.len() <= part.index() => {
            bail!("{answer} was not judged: part 2 is locked until part 1 is solved")
        }
        None => bail!(unjudged),
    }
}
