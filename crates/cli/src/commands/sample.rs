//! `sample`: a generated input.

use advent_puzzle::Day;
use advent_run::guarded;
use anyhow::{Context as _, Result};
use clap::{Args, value_parser};

use crate::args::OneDay;
use crate::context::Context;
use crate::running::input::DEFAULT_SEED;
use crate::screen::terminal::print;

#[derive(Args)]
pub struct Sample {
    #[command(flatten)]
    pub day: OneDay,
    /// The same seed always gives the same input
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Make it this many times a real input's size, where the puzzle allows (1 to 100)
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=100))]
    scale: u8,
    /// Make a puzzle of a few lines, small enough to work by hand
    #[arg(long, conflicts_with = "scale")]
    small: bool,
}

impl Sample {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let date = self.day.date();
        let text = if self.small {
            let day =
                context.day_or_shipped(date, |day| day.generate_small(DEFAULT_SEED).is_some())?;
            let text = guarded(|| Ok(day.generate_small(self.seed)))?;
            text.with_context(|| format!("{date} has no small samples"))?
        } else {
            let day = context.day_or_shipped(date, Day::has_sample)?;
            let text = guarded(|| Ok(day.generate(self.seed, self.scale.into())))?;
            text.with_context(|| format!("{date} has no sample generator"))?
        };
        print(text.trim_end_matches('\n'))?;
        Ok(true)
    }
}
