//! `life`: a pattern file, run for some generations.

mod show;

use std::path::PathBuf;

use advent_automata::{Automaton, World, pattern};
use anyhow::Result;
use clap::{Args, value_parser};
use serde_json::json;

use crate::running::input::{Input, Source};
use crate::screen::terminal::{self, print};
use crate::screen::viewing::{OptionalViewing, ensure_replaceable, path_ending_in, replace_file};

const MOST_STEPS: u64 = 1_000_000_000;

/// The generations between updates of the progress bar.
const STRIDE: u64 = 1024;

#[derive(Args)]
#[command(mut_arg("out", |out| out
    .help("Write the last generation to FILE.rle or FILE.png, or an animation to FILE.gif")
    .value_parser(path_ending_in(&["rle", "gif", "png"]))))]
pub struct Life {
    /// An RLE, plaintext or Life 1.05 or 1.06 file, or - for standard input
    file: PathBuf,
    /// The number of generations to run (0 to 1000000000)
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MOST_STEPS))]
    steps: u64,
    /// A rule such as B36/S23, 23/3 or B2/S34H:T80,60 [default: the file's, else B3/S23]
    #[arg(long)]
    rule: Option<String>,
    /// Print one JSON object
    #[arg(long, conflicts_with_all = ["show", "counts"])]
    json: bool,
    #[command(flatten)]
    viewing: OptionalViewing,
}

impl Life {
    pub fn execute(&self) -> Result<bool> {
        let outcome = self.run();
        if self.json {
            let world = outcome.as_ref().ok();
            terminal::print_json(&json!({
                "generation": world.map(|_| self.steps),
                "population": world.map(World::population),
                "rule": world.map(|world| world.automaton().to_string()),
                "error": outcome.as_ref().err().map(|error| format!("{error:#}")),
            }))?;
        }
        let world = outcome?;
        if !self.json {
            print(format_args!("generation {}, population {}", self.steps, world.population()))?;
        }
        Ok(true)
    }

    fn run(&self) -> Result<World> {
        let mut world = self.load()?;
        self.viewing.other_file().map_or(Ok(()), ensure_replaceable)?;
        self.viewing.present(&|film| show::frames(world.clone(), self.steps, film))?;
        let progress = terminal::progress(self.steps);
        for done in (0..self.steps).step_by(STRIDE as usize) {
            progress.set_position(done);
            world.advance(STRIDE.min(self.steps - done))?;
        }
        if let Some(path) = self.viewing.other_file() {
            replace_file(path, |out| Ok(write!(out, "{}", pattern::to_rle(&world))?))?;
        }
        Ok(world)
    }

    fn load(&self) -> Result<World> {
        let rule = self.rule.as_deref().map(str::parse::<Automaton>).transpose();
        let rule = rule.map_err(|error| anyhow::Error::msg(error.message))?;
        let input = Input::read(Source::named(&self.file), false)?;
        pattern::read(input.text(), rule).map_err(|error| {
            let error = advent_puzzle::Error::new(error.message).at(error.line, error.column);
            anyhow::Error::msg(input.describe(&error))
        })
    }
}
