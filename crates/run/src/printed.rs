//! Reading the answers out of what a player's program printed.
//!
//! Lines that are labelled as people label them are the answers, wherever they stand. With no
//! label, the last lines are.

mod dots;
mod label;
#[cfg(test)]
mod tests;

use advent_puzzle::Part;

use crate::words::{cut, shortened};

/// No puzzle's answer is nearly this many characters long.
const LONGEST_ANSWER: usize = 1000;
/// What a program prints for a part that returns nothing yet.
const NO_ANSWER: [&str; 8] = ["none", "null", "nil", "undefined", "todo", "unsolved", "n/a", "?"];

/// What a solver made of one part of an input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    /// Its answer, or why it has none.
    pub said: Said,
    /// A line with no label that may be the answer, where the output can be read in two ways.
    pub or_else: Option<String>,
    /// The time that it took.
    pub micros: f64,
}

/// An answer, or why there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Said {
    /// The answer.
    Answer(String),
    /// The part is not written yet.
    #[default]
    Unsolved,
    /// It failed, for this reason.
    Crashed(String),
    /// It was stopped for taking too long.
    TimedOut,
    /// It ended well and printed nothing.
    Nothing,
    /// It printed one line, with no label, for two parts. That is in [`Reply::or_else`].
    OneLine,
}

/// How a program's run ended.
pub enum Ending {
    /// By itself, and well.
    Finished,
    /// With a failure, for this reason.
    Crashed(String),
    /// It was stopped for taking too long.
    TimedOut,
}

impl Reply {
    /// A reply that can be read in only one way.
    pub fn new(said: Said, micros: f64) -> Self {
        Self { said, or_else: None, micros }
    }
}

/// The reply to each part, from one run of a program that was to answer `parts`. They share its
/// time. A part that was printed before a crash or a timeout keeps its answer.
pub fn replies(output: &str, ending: &Ending, parts: &[Part], micros: f64) -> [Reply; 2] {
    let output = without_colours(output);
    let mut lines = dots::as_letters(output.split(['\n', '\r']).filter(|it| !it.trim().is_empty()));
    lines.retain(|line| !label::is_only_a_time(line));
    let labelled = label::answers(&lines);
    let has_labels = labelled.iter().any(Option::is_some);
    let from_end = |back: usize| Some(label::value(lines.get(lines.len().checked_sub(back)?)?));
    let reply = |part: Part| {
        let place = parts.iter().position(|&it| it == part)?;
        let bare = |back| from_end(back).filter(|_| !has_labels && part == Part::One);
        let (said, or_else) = match (&labelled[part.index()], ending) {
            (Some(answer), _) => (answer_in(answer), None),
            (None, Ending::Crashed(cause)) => (Said::Crashed(shortened(cause)), bare(1)),
            (None, Ending::TimedOut) => (Said::TimedOut, bare(1)),
            (None, Ending::Finished) if has_labels => (Said::Unsolved, None),
            (None, Ending::Finished) if lines.is_empty() => (Said::Nothing, None),
            (None, Ending::Finished) if lines.len() < parts.len() => match label::pair(&lines[0]) {
                Some(both) => (answer_in(both[place]), None),
                None => (Said::OneLine, bare(1)),
            },
            // A program that is asked for part 1 alone may print both all the same.
            (None, Ending::Finished) => {
                (answer_in(&from_end(parts.len() - place)?), bare(2).filter(|_| parts.len() == 1))
            }
        };
        Some(Reply { said, or_else, micros: micros / parts.len() as f64 })
    };
    Part::BOTH.map(|part| reply(part).unwrap_or_default())
}

/// Whether a line gives a part's answer after a label.
pub fn is_labelled(line: &str) -> bool {
    let answers = label::answers(&[without_colours(line)]);
    answers.iter().flatten().any(|answer| !answer.is_empty())
}

fn answer_in(text: &str) -> Said {
    if text.is_empty() || NO_ANSWER.iter().any(|word| text.eq_ignore_ascii_case(word)) {
        Said::Unsolved
    } else {
        Said::Answer(cut(text, LONGEST_ANSWER))
    }
}

/// The text without a terminal's codes for colour, which look like `ESC [ 1 ; 32 m`.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |plain, piece| {
        match piece
            .trim_start_matches(|it: char| it.is_ascii_digit() || it == ';')
            .strip_prefix('m')
        {
            Some(rest) => plain + rest,
            None => plain + "\u{1b}[" + piece,
        }
    })
}
