//! "Check my solver": `compare`, paused whenever it needs a solver to be run.
//!
//! Both solvers run in other workers, which the page can stop. So each question goes out as a
//! reply, and its answer comes back as the next request.

mod report;

use std::cell::RefCell;
use std::convert::Infallible;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use advent_puzzle::{Day, Part};
use advent_run::compare::{Case, Comparison, Findings, Host, Origin, Question, Side};
use advent_run::printed::{self, Ending, Reply, Said};
use advent_run::text::Cleaned;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Clock;
use crate::fault::Fault;
use crate::job::{self, Job};
use crate::solving::Solved;

/// These two are the defaults of `advent compare`.
const SAMPLES: u16 = 10;
const SHRINK_FOR: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
pub struct CheckRequest {
    /// Its input is empty if the player has none.
    job: Job,
    parts: Vec<u8>,
    seconds: u32,
    thorough: bool,
}

/// What came of a question.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Heard {
    Solved(Vec<Solved>),
    Printed { output: String, error: Option<String>, timed_out: bool, micros: f64 },
}

/// A comparison that is under way.
pub struct Check {
    comparison: Pin<Box<dyn Future<Output = Findings>>>,
    mailbox: Rc<RefCell<Mailbox>>,
}

#[derive(Default)]
struct Mailbox {
    question: Option<Value>,
    heard: Option<Heard>,
    doing: String,
}

impl Check {
    pub fn new(request: &CheckRequest, days: &[&'static Day], clock: Clock) -> Result<Self, Fault> {
        let loaded = request.job.load(days)?;
        let own = Case {
            name: "your input".into(),
            text: Cleaned::new(&request.job.input, false).text,
            settings: loaded.settings.clone(),
            origin: Origin::Own,
            only: None,
        };
        let comparison = Comparison {
            day: loaded.day,
            parts: job::parts(&request.parts)?,
            stored: Vec::from_iter((!own.text.trim().is_empty()).then_some(own)),
            settings: loaded.settings,
            is_secret: [true; 2],
            is_program: true,
            is_against_shipped: true,
            samples: SAMPLES,
            is_thorough: request.thorough,
            timeout: Duration::from_secs(request.seconds.into()),
            shrink_for: SHRINK_FOR,
        };
        let mailbox = Rc::default();
        let mut host = Page { mailbox: Rc::clone(&mailbox), clock };
        let comparison = Box::pin(async move {
            let Ok(findings) = comparison.run(&mut host).await;
            findings
        });
        Ok(Self { comparison, mailbox })
    }

    /// Goes on to the next question, and gives that with the check, or else gives the report.
    pub fn resume(mut self, heard: Option<Heard>) -> (Value, Option<Self>) {
        self.mailbox.borrow_mut().heard = heard;
        match self.comparison.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(findings) => (json!({ "report": report::of(&findings) }), None),
            Poll::Pending => {
                let question = self.mailbox.borrow_mut().question.take();
                (json!({ "question": question }), Some(self))
            }
        }
    }
}

struct Page {
    mailbox: Rc<RefCell<Mailbox>>,
    clock: Clock,
}

impl Host for Page {
    type Error = Infallible;

    fn now(&self) -> Duration {
        (self.clock)()
    }

    async fn ask(&mut self, side: Side, question: Question<'_>) -> Result<[Reply; 2], Infallible> {
        let asked = json!({
            "isYours": side == Side::Yours,
            "input": question.text,
            "params": question.settings.changes().collect::<Vec<_>>(),
            "parts": question.parts.iter().map(|part| part.index() + 1).collect::<Value>(),
            "seconds": question.timeout.as_secs_f64(),
            "doing": self.mailbox.borrow().doing,
        });
        self.mailbox.borrow_mut().question = Some(asked);
        let heard =
            poll_fn(|_| self.mailbox.borrow_mut().heard.take().map_or(Poll::Pending, Poll::Ready));
        Ok(heard.await.replies(question.parts))
    }

    fn progress(&mut self, doing: &str) {
        self.mailbox.borrow_mut().doing = doing.into();
    }

    /// The page shows the one refusal that matters, that of the player's input, before it asks.
    fn skipped(&mut self, _: &str) {}
}

impl Heard {
    fn replies(self, parts: &[Part]) -> [Reply; 2] {
        match self {
            Self::Solved(solved) => [1, 2].map(|part| {
                solved.iter().find(|it| it.part == part).map(shipped_reply).unwrap_or_default()
            }),
            Self::Printed { output, error, timed_out, micros } => {
                let ending = match error {
                    _ if timed_out => Ending::TimedOut,
                    Some(cause) => Ending::Crashed(cause),
                    None => Ending::Finished,
                };
                printed::replies(&output, &ending, parts, micros)
            }
        }
    }
}

fn shipped_reply(solved: &Solved) -> Reply {
    let said = match (&solved.answer, &solved.fault) {
        (Some(answer), _) => Said::Answer(answer.clone()),
        (None, Some(fault)) => Said::Crashed(fault.message.clone()),
        (None, None) => Said::Unsolved,
    };
    Reply::new(said, solved.micros)
}
