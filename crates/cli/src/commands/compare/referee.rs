//! What a comparison is given on the command line: the solvers, a clock and a spinner.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use advent_puzzle::Part;
use advent_run::compare::{Host, Question, Side};
use advent_run::printed::Reply;
use anyhow::Result;
use indicatif::ProgressBar;

use super::contender::Contender;
use crate::screen::terminal::{note, plain, spinner, warn};

/// Where there is no spinner, a run that takes this long gets a line now and then.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

pub struct Referee<'a> {
    yours: Contender<'a>,
    right: Contender<'a>,
    compared: Vec<Part>,
    start: Instant,
    spinner: ProgressBar,
}

impl<'a> Referee<'a> {
    pub fn new(yours: Contender<'a>, right: Contender<'a>, compared: Vec<Part>) -> Self {
        Self { yours, right, compared, start: Instant::now(), spinner: spinner() }
    }
}

impl Host for Referee<'_> {
    type Error = anyhow::Error;

    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    async fn ask(&mut self, side: Side, question: Question<'_>) -> Result<[Reply; 2]> {
        let (done, is_done) = channel::<()>();
        let (spinner, limit) = (self.spinner.clone(), question.timeout.as_secs());
        std::thread::spawn(move || {
            while spinner.is_hidden()
                && is_done.recv_timeout(LONGEST_SILENCE) == Err(RecvTimeoutError::Timeout)
            {
                note(format_args!("{}: still running, for up to {limit} s", spinner.message()));
            }
        });
        let replies = if side == Side::Yours { &self.yours } else { &self.right }
            .ask(question, &self.compared);
        drop(done);
        replies
    }

    fn progress(&mut self, doing: &str) {
        self.spinner.set_message(format!("Trying {}", plain(doing)));
    }

    fn skipped(&mut self, reason: &str) {
        self.spinner.suspend(|| warn(format_args!("skipped: {reason}")));
    }
}
