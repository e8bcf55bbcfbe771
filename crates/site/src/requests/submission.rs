//! Sending an answer, unless what is stored already tells how that would end.

use advent_puzzle::Part;
use advent_store::clock::Moment;
use advent_store::guesses::{Guess, Guesses};
use advent_store::{Answers, Date, Inputs, Verdict, repeats};
use anyhow::{Context, Result, ensure};

use crate::client::{Access, path_of};
use crate::{Reply, Site};

/// In characters. The longest real answers have about a hundred.
const LONGEST_ANSWER: usize = 1000;

/// An answer to one part of a puzzle.
pub struct Submission<'a> {
    /// Where the guesses and answers are kept.
    pub inputs: &'a Inputs,
    /// The puzzle.
    pub date: Date,
    /// The part.
    pub part: Part,
    /// The answer, with no white space around it.
    pub answer: &'a str,
}

/// What came of a submission.
pub enum Outcome {
    /// Not sent: the part is solved, with this answer.
    Solved(String),
    /// Not sent: a cool-down runs until then.
    CoolingDown(Moment),
    /// Sent.
    Replied(Reply),
}

impl Submission<'_> {
    /// Sends the answer and records the guess. An answer that must be wrong is an error.
    pub fn send(&self, site: &Site) -> Result<Outcome> {
        let Self { inputs, date, part, answer } = *self;
        if let Some(outcome) = self.known_outcome(site)? {
            return Ok(outcome);
        }
        let cookie = site.cookie()?;
        inputs.prepare()?;
        let mut turn = site.turn()?;
        // Another process may have had the turn before, with a guess of its own.
        let mut guesses = self.guesses()?;
        if let Some(outcome) = self.foresee(site, &guesses)? {
            return Ok(outcome);
        }
        let mut record = |verdict, wait| {
            let time = site.clock().now_in_seconds()?;
            let (part, answer) = (part.index() + 1, answer.into());
            guesses.record(&Guess { time, part, answer, verdict, wait })
        };
        // Writing first keeps the guess through a crash, and sends none that cannot be kept.
        record(Verdict::Unknown, 0)?;
        let form = [("level", &*part.to_string()), ("answer", answer)];
        let body = site.request(
            &mut turn,
            Access::Cookie(&cookie),
            &(path_of(date) + "/answer"),
            Some(form),
        )?;
        let reply = Reply::of(&site.page_of(&body, &cookie)?.1);
        let unsaved = || format!("the site said \"{}\", but that is not stored", reply.text);
        record(reply.verdict, reply.wait).with_context(unsaved)?;
        if reply.verdict == Verdict::Right {
            Answers::record(&inputs.answers_file(date), part, answer).with_context(unsaved)?;
        }
        Ok(Outcome::Replied(reply))
    }

    /// What [`Submission::send`] would give without asking the site, if anything.
    pub fn known_outcome(&self, site: &Site) -> Result<Option<Outcome>> {
        self.date.ensure_open(site.clock().now()?)?;
        self.foresee(site, &self.guesses()?)
    }

    fn guesses(&self) -> Result<Guesses> {
        Guesses::read(self.inputs.guesses_file(self.date))
    }

    /// The outcome, if it is known without asking.
    fn foresee(&self, site: &Site, guesses: &Guesses) -> Result<Option<Outcome>> {
        let stored = Answers::read(&self.inputs.answers_file(self.date))?;
        let accepted =
            |part: Part| stored.0[part.index()].clone().or_else(|| guesses.accepted(part));
        self.ensure_well_formed().context("not sent")?;
        if let Some(accepted) = accepted(self.part) {
            return Ok(Some(Outcome::Solved(accepted)));
        }
        ensure!(
            !accepted(Part::One).is_some_and(|first| repeats(self.answer, &first)),
            "not sent: {} is the answer to part 1",
            self.answer
        );
        guesses.ensure_possible(self.part, self.answer).context("not sent")?;
        let end = guesses.end_of_cool_down(site.clock().now_in_seconds()?);
        Ok((site.clock().now()? < end).then_some(Outcome::CoolingDown(end)))
    }

    fn ensure_well_formed(&self) -> Result<()> {
        let answer = self.answer;
        ensure!(!answer.is_empty(), "the answer is empty");
        ensure!(
            answer.chars().count() <= LONGEST_ANSWER,
            "the answer is over the limit of {LONGEST_ANSWER} characters"
        );
        ensure!(
            !answer.contains('\n'),
            "the answer has several lines; if it is a picture, send its letters"
        );
        ensure!(!answer.contains(char::is_control), "the answer has a control character");
        Ok(())
    }
}
