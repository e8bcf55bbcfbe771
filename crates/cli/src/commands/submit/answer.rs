//! The answer that is to be sent, and where it came from.

use std::io::stdin;

use advent_puzzle::Part;
use advent_run::plan::Plan;
use advent_run::printed::{Ending, Said, is_labelled, replies};
use advent_store::{Answers, Date, text};
use anyhow::{Context as _, Result, bail, ensure};

use crate::args::params::{self, Overrides};
use crate::context::Context;
use crate::running::chosen_day::ChosenDay;
use crate::running::input::{Input, Source};
use crate::running::report::Report;
use crate::screen::question::ask;
use crate::screen::terminal::{note, plain, warn};

pub struct Answer {
    /// With no white space around it.
    pub text: String,
    pub origin: Origin,
}

pub enum Origin {
    Typed,
    Piped,
    OwnSolver(Box<ChosenDay>),
    /// The player has agreed to that, or has the star already.
    ShippedSolver,
}

impl Answer {
    pub fn typed(text: &str) -> Self {
        Self { text: text.trim().into(), origin: Origin::Typed }
    }

    /// The text on standard input or, if that labels its answers as a script does, the one to `part`.
    pub fn piped(part: Part) -> Result<Self> {
        let text = text::read(stdin().lock()).context("cannot read standard input")?;
        if !text.lines().any(is_labelled) {
            return Ok(Self { text: text.trim().into(), origin: Origin::Piped });
        }
        match &replies(&text, &Ending::Finished, &[part], 0.0)[part.index()].said {
            Said::Answer(text) => Ok(Self { text: text.clone(), origin: Origin::Piped }),
            _ => bail!("not sent: standard input has no answer to part {part}"),
        }
    }

    /// The solver's answer on the player's own input.
    pub fn solved(
        context: &Context,
        date: Date,
        part: Part,
        overrides: &Overrides,
    ) -> Result<Self> {
        ensure!(
            !(date.is_last() && part == Part::Two),
            "the last day has no second part to compute; with every other star won, send any answer"
        );
        let path = context.inputs.input(date).with_context(|| {
            let fetch = format!("fetch {} {}", date.year, date.day);
            format!(
                "not sent: {date} has no input, and a sample's answer is not yours; `{fetch}` gets it"
            )
        })?;
        let (day, source) = (context.day(date)?, Source::File(path));
        let input = Input::for_day(&day, source.clone(), overrides);
        if let Ok(input) = &input {
            let changes = params::describe(&input.settings);
            ensure!(changes.is_empty(), "not sent: the real puzzle does not have {changes}");
        }
        let is_shipped = context.is_shipped(&day);
        if is_shipped {
            // It comes first, as any later message may hold the answer.
            ensure_shipped_is_wanted(context, date, part)?;
        }
        let plan = Plan { part: Some(part), ..Plan::default() };
        let report = Report::of_run(&day, &source, &input, &plan);
        report.print_errors();
        let state = if report.error.is_some() { "failed" } else { "is unsolved" };
        let text = report.answer(part).with_context(|| format!("not sent: part {part} {state}"))?;
        if day.is_mine {
            note(format_args!("Your solver gives {}", plain(text)));
        }
        let origin = if is_shipped { Origin::ShippedSolver } else { Origin::OwnSolver(day.into()) };
        Ok(Self { text: text.trim().into(), origin })
    }
}

/// A star cannot be given back, and the answer is as easily left out by a slip, as when
/// `$(a script)` prints nothing.
fn ensure_shipped_is_wanted(context: &Context, date: Date, part: Part) -> Result<()> {
    let is_won = Answers::read(&context.inputs.answers_file(date))?.0[part.index()].is_some();
    if context.globals.shipped || is_won {
        return Ok(());
    }
    warn(format_args!(
        "you gave no answer and have no solver for {date}, so this would be the shipped solver's answer"
    ));
    let Date { year, day } = date;
    match ask("Send it anyway?")? {
        Some(true) => Ok(()),
        Some(false) | None => bail!(
            "not sent: `submit {year} {day} {part} ANSWER` sends yours, with `-` from standard \
             input, and --shipped sends the shipped solver's"
        ),
    }
}
