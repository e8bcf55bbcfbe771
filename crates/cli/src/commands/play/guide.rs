//! What `play` shows and offers as the stars come in. The puzzle can be read in a browser, and an
//! example saved by hand, so no failure here ends the game.

use advent_puzzle::Part;
use advent_site::Page;
use advent_store::{Answers, Date, Inputs};
use anyhow::Result;

use crate::args::Globals;
use crate::commands::read::Read;
use crate::running::invocation::Invocation;
use crate::screen::question::can_ask;
use crate::screen::terminal::{note, warn};
use crate::workshop::Program;

pub struct Guide<'a> {
    inputs: &'a Inputs,
    date: Date,
    globals: &'a Globals,
    is_offline: bool,
    /// The part that the player was on when they last saw the puzzle, or `None` with both stars.
    shown: Option<Part>,
    /// The last part whose example was offered.
    offered: Option<Part>,
}

impl<'a> Guide<'a> {
    pub fn new(inputs: &'a Inputs, date: Date, globals: &'a Globals, is_offline: bool) -> Self {
        let shown = inputs.unwon_part(date).unwrap_or(Some(Part::One));
        Self { inputs, date, globals, is_offline, shown, offered: None }
    }

    pub fn show_puzzle(&mut self) {
        warn_of(Read::from(self.date).read(self.inputs).map(drop));
        // The page may have brought answers that were accepted elsewhere.
        self.shown = self.inputs.unwon_part(self.date).unwrap_or(self.shown);
    }

    /// Moves on if a star has been won since the last call.
    pub fn catch_up(&mut self, program: &dyn Program) {
        // The run that follows reports a damaged file.
        let Ok(part) = self.inputs.unwon_part(self.date) else { return };
        if std::mem::replace(&mut self.shown, part) != part {
            let Date { year, day } = self.date;
            match part {
                Some(Part::One) => {}
                Some(Part::Two) if self.is_offline => {
                    note(format_args!("`read {year} {day}` shows part 2."));
                }
                Some(Part::Two) => warn_of(Read::from(self.date).read_part_2(self.inputs)),
                None => note(format_args!(
                    "{} is solved. `play {year}` goes on to the next.",
                    self.date
                )),
            }
        }
        if let Some(part) = part.filter(|&part| self.offered != Some(part) && can_ask()) {
            warn_of(self.offer_example(program, part));
        }
    }

    /// A child asks, as the xtask has no shipped day in it to tell which block is the example.
    fn offer_example(&mut self, program: &dyn Program, part: Part) -> Result<()> {
        self.offered = Some(part);
        for example in self.inputs.further_inputs(self.date)? {
            let is_from_page = example
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with("example"));
            if is_from_page
                && Answers::read(&example.with_extension("answers"))?.0[part.index()].is_some()
            {
                return Ok(());
            }
        }
        if Page::stored(self.inputs, self.date)?.is_some_and(|page| page.parts.len() > part.index())
        {
            let offer = Invocation::new("read", self.date, self.globals)
                .option("offer", [part.to_string()]);
            program.command(offer).status()?;
        }
        Ok(())
    }
}

fn warn_of(outcome: Result<()>) {
    if let Err(failure) = outcome {
        warn(format_args!("{failure:#}"));
    }
}
