//! Keeping an example block as a further input, with its answers.

use std::path::PathBuf;

use advent_puzzle::Part;
use advent_run::plan::Plan;
use advent_site::Page;
use advent_store::{Answers, Date, Inputs, file, text};
use anyhow::{Context, Result, ensure};

use crate::running::chosen_day::ChosenDay;
use crate::running::input::{Input, Source};
use crate::screen::question::ask;
use crate::screen::terminal::{note, plain, print};

/// One of a page's example blocks.
pub struct Example<'a> {
    inputs: &'a Inputs,
    page: &'a Page,
    index: usize,
    text: String,
    /// Where it is kept.
    path: PathBuf,
}

impl<'a> Example<'a> {
    /// Block `number`, counted from 1.
    pub fn of(inputs: &'a Inputs, date: Date, page: &'a Page, number: usize) -> Result<Self> {
        let mut examples = page.examples();
        let count = examples.len();
        let index = number.checked_sub(1).filter(|&index| index < count);
        let index = index
            .with_context(|| format!("{date} has no example block {number}; it has {count}"))?;
        let path = inputs.day_folder(date).join(format!("example{number}.txt"));
        Ok(Self { inputs, page, index, text: examples.swap_remove(index), path })
    }

    /// Stores the block, and prints its file.
    pub fn save(&self) -> Result<()> {
        self.inputs.prepare()?;
        if !text::read_file(&self.path).is_ok_and(|saved| saved == self.text) {
            file::create(&self.path, &self.text)?;
        }
        Ok(print(plain(self.path.display()))?)
    }

    /// Stores the block and an answer that the player gave, in place of any earlier one.
    pub fn save_with(&self, answer: &str, part: Option<Part>) -> Result<()> {
        let answer = answer.trim();
        ensure!(
            !answer.is_empty() && !answer.contains(char::is_control),
            "an answer is one line of text"
        );
        self.save()?;
        let stored = self.stored()?;
        let is_part_2_next = stored.0[0].is_some() && self.page.parts.len() > 1;
        let usual = if is_part_2_next { Part::Two } else { self.page.part_of_example(self.index) };
        self.record(part.unwrap_or(usual), answer)
    }

    /// The answers that the page suggests, by its layout or else with the `shipped` day's help.
    pub fn proposals(&self, shipped: Option<&ChosenDay>) -> Answers {
        let mut by_layout = self.page.proposed_answers(self.index);
        Answers(Part::BOTH.map(|part| {
            by_layout.0[part.index()].take().or_else(|| self.confirmed_answer(part, shipped?))
        }))
    }

    /// The `shipped` day's answer on the block, if the page emphasises that further down.
    pub fn confirmed_answer(&self, part: Part, shipped: &ChosenDay) -> Option<String> {
        let possible =
            Some(self.page.possible_answers(self.index, part)).filter(|it| !it.is_empty())?;
        let input =
            Input::clean(Source::File(self.path.clone()), &self.text, shipped.trims_lines());
        let mut outcome = shipped.run(&Plan { part: Some(part), ..Plan::default() }, &input.ok()?);
        outcome.answers[part.index()].take().filter(|answer| possible.contains(answer))
    }

    /// A proposal may be wrong, so it is stored only if accepted, and never over a stored answer.
    pub fn offer(&self, proposed: &Answers, only: Option<Part>, is_accepted: bool) -> Result<()> {
        let stored = self.stored()?;
        for part in Part::BOTH.into_iter().filter(|&part| only.is_none_or(|only| only == part)) {
            let (Some(answer), None) = (&proposed.0[part.index()], &stored.0[part.index()]) else {
                continue;
            };
            let proposal = format!("The page suggests {} for part {part}.", plain(answer));
            match if is_accepted { Some(true) } else { ask(&format!("{proposal} Store it?"))? } {
                Some(true) => self.record(part, answer)?,
                Some(false) => {}
                None => note(format_args!("{proposal} --accept stores it.")),
            }
        }
        if self.stored()? == Answers::default() {
            let number = self.index + 1;
            note(format_args!(
                "To have it checked, add its answer: `--save {number} --answer VALUE`."
            ));
        }
        Ok(())
    }

    fn stored(&self) -> Result<Answers> {
        Answers::read(&self.path.with_extension("answers"))
    }

    fn record(&self, part: Part, answer: &str) -> Result<()> {
        let path = self.path.with_extension("answers");
        let earlier = self.stored()?.0[part.index()].take().filter(|earlier| earlier != answer);
        Answers::record(&path, part, answer)?;
        let change = earlier.map_or_else(String::new, |it| format!(", in place of {it},"));
        note(plain(format_args!("Stored {answer} for part {part}{change} in {}", path.display())));
        Ok(())
    }
}
