//! The findings as people read them.

use advent_puzzle::Part;

use super::{Counterexample, Findings, Summary, Times, Verdict};
use crate::lesson::as_clause;
use crate::words::{cut, duration};

/// How much of a counterexample is shown.
const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 150;

/// A line of the report. Its text may hold anything that a solver or an input had in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// How it should look.
    pub tone: Tone,
    /// What it says.
    pub text: String,
}

/// What kind of thing a line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A part is right.
    Good,
    /// A part is right on the player's input, but not on all.
    Mild,
    /// A part is wrong.
    Bad,
    /// A detail.
    Faint,
    /// A line of an input.
    Input,
    /// Anything else.
    Plain,
}

fn line(tone: Tone, text: impl Into<String>) -> Line {
    Line { tone, text: text.into() }
}

impl Findings {
    /// Each part's verdict, the times, and the counterexample.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<_> = self.summaries().flat_map(|(part, it)| it.lines(part)).collect();
        let other = if self.is_against_shipped { "the shipped day's" } else { "the other's" };
        if let Some(Times { yours, shipped, ratio, includes_start }) = self.micros {
            let start = if includes_start { " with its start" } else { "" };
            let (yours, shipped) = (duration(yours), duration(shipped));
            let text = format!("Time: {ratio:.2} × {other} ({yours}{start}, against {shipped})");
            lines.push(line(Tone::Faint, text));
        }
        lines.extend(self.counterexample.iter().flat_map(|found| self.lines_of(found)));
        lines
    }

    fn lines_of(&self, found: &Counterexample) -> Vec<Line> {
        let Counterexample { part, input, yours, shipped, about, .. } = found;
        let own = [&self.part1, &self.part2][part - 1].as_ref().and_then(|summary| summary.own);
        let is_the_one_failure =
            self.summaries().filter(|it| it.1.verdict.is_failure()).count() == 1;
        let subject = if is_the_one_failure { "It".into() } else { format!("Part {part}") };
        let verb = match own {
            Some(Verdict::Agrees) => "differs",
            Some(verdict) if verdict.is_failure() => "also fails",
            _ => "fails",
        };
        let clause = about.as_ref().map(|about| format!(", in which {}", as_clause(about)));
        let heading = format!("{subject} {verb} on this input{}:", clause.unwrap_or_default());
        let mut lines = vec![line(Tone::Plain, ""), line(Tone::Plain, heading)];
        let rows = input.lines().take(MOST_LINES);
        lines.extend(rows.map(|row| line(Tone::Input, cut(row, MOST_COLUMNS))));
        if let Some(rest @ 1..) = input.lines().count().checked_sub(MOST_LINES) {
            lines.push(line(Tone::Faint, format!("    and {rest} more lines")));
        }
        let right = if self.is_against_shipped { "Right" } else { "The other" };
        let answers = format!("  Yours: {yours}   {right}: {}", cut(shipped, MOST_COLUMNS));
        lines.push(line(Tone::Plain, answers));
        if own == Some(Verdict::Agrees) {
            let text = "Your own answer is right, so this matters only for other people's inputs.";
            lines.push(line(Tone::Plain, text));
        }
        lines
    }
}

impl Summary {
    fn lines(&self, part: Part) -> Vec<Line> {
        let (tone, words) = self.words();
        let cause = self.cause.iter().map(|cause| line(Tone::Faint, format!("    {cause}")));
        [line(tone, format!("Part {part}: {words}"))].into_iter().chain(cause).collect()
    }

    fn words(&self) -> (Tone, String) {
        let Self { inputs, failures, .. } = *self;
        let all = format!("{inputs} input{}", if inputs == 1 { "" } else { "s" });
        let is_right_on_own = self.own == Some(Verdict::Agrees);
        let failure = match self.verdict {
            Verdict::Agrees if is_right_on_own => {
                return (Tone::Good, format!("✓ right on your input, and agrees on {all} in all"));
            }
            Verdict::Agrees => return (Tone::Good, format!("✓ agrees on {all}")),
            Verdict::Unsolved => return (Tone::Faint, "unsolved".into()),
            Verdict::Untested => return (Tone::Faint, "no input to compare on".into()),
            Verdict::Differs if self.own == Some(Verdict::Differs) => "wrong",
            Verdict::Differs => "differs",
            Verdict::Crashes => "crashes",
            Verdict::Hangs => "runs out of time",
            Verdict::Slow if is_right_on_own => "is too slow",
            Verdict::Slow if self.own == Some(Verdict::Slow) => {
                return (Tone::Bad, "✗ right on small inputs, too slow on yours".into());
            }
            Verdict::Slow => "right on small inputs, too slow",
            Verdict::Silent => "gives no answer",
        };
        let (source, count) =
            (self.source.as_deref().unwrap_or_default(), format!("{failures} of {all}"));
        let place =
            if self.is_generated { format!("a generated one ({source})") } else { source.into() };
        match self.own {
            Some(Verdict::Agrees) => (
                Tone::Mild,
                format!("✓ right on your input, but {failure} on {place}; {count} in all"),
            ),
            Some(own) if own.is_failure() => (Tone::Bad, format!("✗ {failure} on your input")),
            _ => (Tone::Bad, format!("✗ {failure} on {source} (fails {count})")),
        }
    }
}
