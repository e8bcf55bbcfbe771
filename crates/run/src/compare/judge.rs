//! Both solvers on one input.

use std::rc::Rc;
use std::time::Duration;

use advent_puzzle::Part;

use super::{Case, Comparison, Host, Origin, Question, Side, Verdict};
use crate::printed::{Reply, Said};
use crate::words::shortened;

/// One part of one input.
#[derive(Clone)]
pub struct Trial {
    pub case: Rc<Case>,
    pub part: Part,
    pub verdict: Verdict,
    pub right: String,
    /// The player's answer, or why there is none.
    pub yours: String,
    /// The player's time and the right solver's, if both have an answer.
    pub micros: Option<[f64; 2]>,
    /// How long both solvers took on the input, with their starts.
    pub time: Duration,
    /// Whether the right solver had an answer to every part that is compared.
    pub is_whole: bool,
}

impl Trial {
    /// A wrong answer stays a wrong answer, and a crash stays the same crash.
    pub fn fails_like(&self, other: &Self) -> bool {
        (self.part, self.verdict, self.crash()) == (other.part, other.verdict, other.crash())
    }

    /// A panic's place in the source, or the name of an exception.
    fn crash(&self) -> Option<&str> {
        let mut pieces = self.yours.split(": ").filter(|_| self.verdict == Verdict::Crashes);
        pieces.find(|piece| piece.starts_with("panicked at ") || piece.ends_with("Error"))
    }
}

#[derive(Default)]
pub struct Round {
    pub trials: Vec<Trial>,
    /// Why the other parts were not judged.
    pub skipped: Vec<String>,
}

pub struct Judge<'a, H> {
    pub comparison: &'a Comparison<'a>,
    pub host: &'a mut H,
    /// Whether part 1's answer has turned out to be the line in [`Reply::or_else`].
    reads_other_line: bool,
}

impl<'a, H: Host> Judge<'a, H> {
    pub fn new(comparison: &'a Comparison, host: &'a mut H) -> Self {
        Self { comparison, host, reads_other_line: false }
    }

    /// Judges those of `parts` that the case fits.
    pub async fn hold(
        &mut self,
        case: &Rc<Case>,
        parts: &[Part],
        timeout: Duration,
    ) -> Result<Round, H::Error> {
        self.hold_if(case, parts, timeout, false).await
    }

    /// With `needs_all`, an input that does not fit every one of `parts` is not tried.
    pub async fn hold_if(
        &mut self,
        case: &Rc<Case>,
        parts: &[Part],
        timeout: Duration,
        needs_all: bool,
    ) -> Result<Round, H::Error> {
        let (mut round, began) = (Round::default(), self.host.now());
        let mut parts = parts.to_vec();
        parts.retain(|&part| case.only.is_none_or(|only| only == part));
        let question = Question { text: &case.text, settings: &case.settings, parts: &[], timeout };
        let right = self.host.ask(Side::Right, Question { parts: &parts, ..question }).await?;
        let mut answers = Vec::new();
        for &part in &parts {
            match &right[part.index()].said {
                Said::Answer(answer) => answers.push((part, answer.trim())),
                failure => {
                    let who = if self.comparison.is_against_shipped { "shipped" } else { "other" };
                    let (_, why) = failure_of(failure, timeout);
                    round
                        .skipped
                        .push(format!("the {who} solver has no answer to part {part}: {why}"));
                }
            }
        }
        if answers.is_empty() || needs_all && answers.len() < parts.len() {
            return Ok(round);
        }
        let is_whole = case.only.is_none() && answers.len() == parts.len();
        parts = answers.iter().map(|&(part, _)| part).collect();
        let yours = self.host.ask(Side::Yours, Question { parts: &parts, ..question }).await?;
        for (part, answer) in answers {
            let reply = &yours[part.index()];
            let (verdict, said) = self.verdict(reply, answer, timeout);
            let is_answer = matches!(verdict, Verdict::Agrees | Verdict::Differs);
            // A program may have failed in the part that this input does not fit.
            let may_be_misfit =
                !is_whole && case.origin != Origin::Own && self.comparison.is_program;
            if may_be_misfit && !is_answer && verdict != Verdict::Unsolved {
                let reason =
                    format!("it fits one part only, and your solver gave no answer: {said}");
                round.skipped.push(reason);
                continue;
            }
            round.trials.push(Trial {
                case: Rc::clone(case),
                part,
                verdict,
                right: answer.into(),
                yours: shortened(&said),
                micros: is_answer.then_some([reply.micros, right[part.index()].micros]),
                time: self.host.now().saturating_sub(began),
                is_whole,
            });
        }
        Ok(round)
    }

    fn verdict(&mut self, reply: &Reply, right: &str, timeout: Duration) -> (Verdict, String) {
        match (&reply.said, reply.or_else.as_deref()) {
            (Said::Answer(answer), _) if answer.trim() == right => (Verdict::Agrees, right.into()),
            (said, Some(other)) if other == right && *said != Said::OneLine => {
                self.reads_other_line |= matches!(said, Said::Answer(_));
                (Verdict::Agrees, right.into())
            }
            (Said::Answer(_), Some(other)) if self.reads_other_line => {
                (Verdict::Differs, other.into())
            }
            (said, _) => failure_of(said, timeout),
        }
    }
}

/// The verdict on a reply that is not the right answer, and what to show for it.
fn failure_of(said: &Said, timeout: Duration) -> (Verdict, String) {
    match said {
        Said::Answer(answer) => (Verdict::Differs, answer.clone()),
        Said::Unsolved => (Verdict::Unsolved, "it is unsolved".into()),
        Said::Crashed(cause) => (Verdict::Crashes, cause.clone()),
        Said::TimedOut => (Verdict::Hangs, format!("no answer in {} s", timeout.as_secs())),
        Said::Nothing => (Verdict::Silent, "it printed nothing".into()),
        Said::OneLine => (Verdict::Silent, "it printed one line, not two".into()),
    }
}
