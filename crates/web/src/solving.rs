//! A shipped day's answers.

use advent_puzzle::Part;
use advent_run::plan::Plan;
use serde::{Deserialize, Serialize};

use crate::Clock;
use crate::fault::Fault;
use crate::job::Loaded;

/// What came of one part.
#[derive(Deserialize, Serialize)]
pub struct Solved {
    pub part: u8,
    pub answer: Option<String>,
    pub fault: Option<Fault>,
    /// Its time. That of the first part includes the parser's.
    pub micros: f64,
}

pub fn solve(
    Loaded { day, input, settings }: &Loaded,
    parts: &[Part],
    clock: Clock,
) -> Vec<Solved> {
    let only = match *parts {
        [] => return Vec::new(),
        [only] => Some(only),
        _ => None,
    };
    let plan = Plan { part: only, ..Plan::default() };
    let mut outcome = plan.run(day, &input.text, settings, &clock, |_, _, _| ());
    let solved = |&part: &Part| {
        let error = outcome.errors.iter().find(|(of, _)| of.is_none_or(|of| of == part));
        Solved {
            part: part.index() as u8 + 1,
            answer: outcome.answers[part.index()].take(),
            fault: error.map(|(_, error)| Fault::in_input(error, input)),
            micros: std::mem::take(&mut outcome.micros.parse) + *outcome.micros.of_part(part),
        }
    };
    parts.iter().map(solved).collect()
}
