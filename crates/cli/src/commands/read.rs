//! `read`: the puzzle's text, and its examples as further inputs.

mod example;
mod layout;
mod offer;

use advent_puzzle::Part;
use advent_site::Page;
use advent_store::{Answers, Cookie, Date, Inputs};
use anyhow::{Context as _, Result};
use clap::Args;
use console::Term;

use self::example::Example;
use crate::args::{Needs, OneDay, part};
use crate::context::{Context, site};
use crate::screen::terminal::{note, print, warn};

/// Prose is hard to read in longer lines, however wide the terminal is.
const WIDEST: u16 = 100;
const WIDTH_OF_A_PIPE: u16 = 80;

/// What `read` is asked for.
#[derive(Args)]
pub struct Read {
    #[command(flatten)]
    day: OneDay,
    /// Show only the numbered example blocks
    #[arg(long)]
    examples: bool,
    /// Save example block N as a further input of the day
    #[arg(long, value_name = "N", conflicts_with = "examples")]
    save: Option<usize>,
    /// Also store the answers that the page suggests for it, without asking
    #[arg(long, requires = "save")]
    accept: bool,
    /// Store this as its answer [default part: the first that it has no answer for]
    #[arg(
        long,
        value_name = "VALUE",
        requires = "save",
        conflicts_with = "accept",
        allow_negative_numbers = true
    )]
    answer: Option<String>,
    /// The part that the answer is for
    #[arg(short, long, value_name = "N", requires = "save", value_parser = part)]
    part: Option<Part>,
    /// Fetch the page again, as after a star won in a browser
    #[arg(long)]
    refresh: bool,
    /// Ask whether to save this part's example, for `play`
    #[arg(long, hide = true, value_parser = part)]
    offer: Option<Part>,
}

impl From<Date> for Read {
    fn from(date: Date) -> Self {
        Self {
            day: date.into(),
            examples: false,
            save: None,
            accept: false,
            answer: None,
            part: None,
            refresh: false,
            offer: None,
        }
    }
}

impl Read {
    pub(crate) fn needs(&self) -> Needs {
        let proposes = self.save.is_some() && self.answer.is_none();
        if proposes { Needs::Shipped(self.day.date().into()) } else { Needs::NoDay }
    }

    pub(crate) fn execute(&self, context: &Context) -> Result<bool> {
        let date = self.day.date();
        if let Some(part) = self.offer {
            let page = Page::stored(&context.inputs, date)?.context("the puzzle is not stored")?;
            offer::offer(&context.inputs, date, &page, part, context.shipped_day(date).as_ref())?;
            return Ok(true);
        }
        let Some(number) = self.save else { return self.read(&context.inputs) };
        let page = self.page(&context.inputs, date)?;
        let example = Example::of(&context.inputs, date, &page, number)?;
        if let Some(answer) = &self.answer {
            example.save_with(answer, self.part)?;
        } else {
            example.save()?;
            example.offer(
                &example.proposals(context.shipped_day(date).as_ref()),
                self.part,
                self.accept,
            )?;
        }
        Ok(true)
    }

    /// Shows the puzzle.
    pub fn read(&self, inputs: &Inputs) -> Result<bool> {
        let page = self.page(inputs, self.day.date())?;
        if self.examples {
            layout::examples(&page).iter().try_for_each(print)?;
        } else {
            layout::puzzle(&page, Part::One, width()).iter().try_for_each(print)?;
        }
        match page.examples().len() {
            0 => note("The page has no example blocks."),
            count => {
                note(format_args!("Example blocks: {count}. `--save N` keeps one as an input."));
            }
        }
        if page.is_public {
            note("This is part 1, as anyone sees it. Part 2 needs a `login`.");
        } else if page.parts.len() == 1 {
            note(
                "Part 2 opens when you `submit` part 1. If you solve it elsewhere, use `--refresh`.",
            );
        }
        Ok(true)
    }

    /// Shows part 2 alone, to a player who has just won the first star.
    pub(crate) fn read_part_2(&self, inputs: &Inputs) -> Result<()> {
        let page = self.page(inputs, self.day.date())?;
        Ok(layout::puzzle(&page, Part::Two, width()).iter().try_for_each(print)?)
    }

    fn page(&self, inputs: &Inputs, date: Date) -> Result<Page> {
        let fetch = || {
            site(inputs.account())?
                .fetch_any_page(inputs, date)
                .with_context(|| format!("cannot read {date}"))
        };
        let stored = if self.refresh { None } else { Page::stored(inputs, date)? };
        let Some(stored) = stored else { return fetch() };
        let is_part_2_open = Answers::read(&inputs.answers_file(date))?.0[0].is_some();
        let may_have_more = if stored.is_public {
            matches!(Cookie::find(inputs.account()), Ok(Some(_)))
        } else {
            is_part_2_open
        };
        if stored.parts.len() > 1 || !may_have_more {
            return Ok(stored);
        }
        Ok(fetch().unwrap_or_else(|failure| {
            warn(format_args!("this is the stored page, without part 2: {failure:#}"));
            stored
        }))
    }
}

fn width() -> usize {
    Term::stdout().size_checked().map_or(WIDTH_OF_A_PIPE, |(_, width)| width).min(WIDEST).into()
}
