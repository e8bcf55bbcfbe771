//! `read`: the puzzle's text, and its examples as further inputs.

mod layout;

use advent_site::{Answers, Date, Inputs, Page, store, text};
use anyhow::{Context as _, Result};
use clap::Args;
use console::Term;

use crate::args::OneDay;
use crate::context::{Context, site};
use crate::terminal::{note, plain, print, warn};

/// Prose is hard to read in longer lines, however wide the terminal is.
const WIDEST: u16 = 100;
const WIDTH_OF_A_PIPE: u16 = 80;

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
    /// Fetch the page again, as after a star won in a browser
    #[arg(long)]
    refresh: bool,
}

impl Read {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let date = self.day.date();
        let page = self.page(&context.inputs, date)?;
        if let Some(number) = self.save {
            return save_example(&context.inputs, date, &page, number).map(|()| true);
        }
        if self.examples {
            layout::examples(&page).iter().try_for_each(print)?;
        } else {
            let columns = Term::stdout().size_checked().map_or(WIDTH_OF_A_PIPE, |(_, width)| width);
            layout::puzzle(&page, columns.min(WIDEST).into()).iter().try_for_each(print)?;
        }
        match page.examples().len() {
            0 => note("The page has no example blocks."),
            count => {
                note(format_args!("Example blocks: {count}. `--save N` keeps one as an input."));
            }
        }
        if page.parts.len() == 1 {
            note(
                "Part 2 opens when you `submit` part 1. If you solve it elsewhere, use `--refresh`.",
            );
        }
        Ok(true)
    }

    fn page(&self, inputs: &Inputs, date: Date) -> Result<Page> {
        let fetch =
            || site()?.fetch_page(inputs, date).with_context(|| format!("cannot read {date}"));
        let stored = if self.refresh { None } else { Page::stored(inputs, date)? };
        let Some(stored) = stored else { return fetch() };
        let is_part_2_open = Answers::read(&inputs.answers_file(date))?.0[0].is_some();
        if stored.parts.len() > 1 || !is_part_2_open {
            return Ok(stored);
        }
        Ok(fetch().unwrap_or_else(|failure| {
            warn(format_args!("this is the stored page, without part 2: {failure:#}"));
            stored
        }))
    }
}

fn save_example(inputs: &Inputs, date: Date, page: &Page, number: usize) -> Result<()> {
    let examples = page.examples();
    let example =
        number.checked_sub(1).and_then(|index| examples.get(index)).with_context(|| {
            format!("{date} has no example block {number}; it has {}", examples.len())
        })?;
    let path = inputs.day_folder(date).join(format!("example{number}.txt"));
    if !text::read_file(&path).is_ok_and(|saved| saved == *example) {
        store::create(&path, example)?;
    }
    print(plain(path.display()))?;
    let answers = plain(path.with_extension("answers").display());
    note(format_args!("To have it checked, put its answers in {answers}, a line a part."));
    Ok(())
}
