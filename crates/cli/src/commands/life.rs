//! `life`: a pattern file, run for some generations.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use advent_automata::{Automaton, World, pattern};
use anyhow::{Context as _, Result};
use clap::{Args, value_parser};
use serde_json::json;

use crate::input::{Input, Source};
use crate::terminal::{self, print};

const MOST_STEPS: u64 = 1_000_000_000;

/// The generations between updates of the progress bar.
const STRIDE: u64 = 1024;

#[derive(Args)]
pub struct Life {
    /// An RLE, plaintext or Life 1.05 or 1.06 file, or - for standard input
    file: PathBuf,
    /// The number of generations to run (0 to 1000000000)
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MOST_STEPS))]
    steps: u64,
    /// A rule such as B36/S23, 23/3 or B2/S34H:T80,60 [default: the file's, else B3/S23]
    #[arg(long)]
    rule: Option<String>,
    /// Write the last generation to this .rle file
    #[arg(long, value_name = "FILE", value_parser = rle_path)]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Life {
    pub fn execute(&self) -> Result<bool> {
        let outcome = self.run();
        if self.json {
            let world = outcome.as_ref().ok();
            print(json!({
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
        let progress = terminal::progress(self.steps);
        for done in (0..self.steps).step_by(STRIDE as usize) {
            progress.set_position(done);
            world.advance(STRIDE.min(self.steps - done))?;
        }
        if let Some(path) = &self.out {
            save(&world, path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(world)
    }

    fn load(&self) -> Result<World> {
        let rule = self.rule.as_deref().map(str::parse::<Automaton>).transpose();
        let rule = rule.map_err(|error| anyhow::Error::msg(error.message))?;
        let is_piped = self.file.as_os_str() == "-";
        let source = if is_piped { Source::StandardInput } else { Source::File(self.file.clone()) };
        let input = Input::read(source, false)?;
        pattern::read(&input.text, rule).map_err(|error| {
            let error = advent_puzzle::Error::new(error.message).at(error.line, error.column);
            anyhow::Error::msg(input.describe(&error))
        })
    }
}

fn rle_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_rle = Path::new(text).extension().is_some_and(|end| end.eq_ignore_ascii_case("rle"));
    if is_rle { Ok(text.into()) } else { Err("the name must end in .rle") }
}

/// Writes beside `path` and then renames, so that a failure loses no file, not even the input.
fn save(world: &World, path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    // A plain new file, unlike a temporary one, gets the user's usual permissions.
    let draft = tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
    let mut writer = BufWriter::new(draft);
    write!(writer, "{}", pattern::to_rle(world))?;
    writer.into_inner()?.persist(path)?;
    Ok(())
}
