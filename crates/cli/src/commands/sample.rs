//! `sample`: a generated input.

use advent_puzzle::Day;
use anyhow::{Context as _, Result};
use clap::{Args, value_parser};

use crate::args::OneDay;
use crate::context::Context;
use crate::running::input::DEFAULT_SEED;
use crate::running::timed_run::guarded;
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
}

impl Sample {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let date = self.day.date();
        let day = context.day_or_shipped(date, Day::has_sample)?;
        let text = guarded(|| Ok(day.generate(self.seed, self.scale.into())))?;
        print(
            text.with_context(|| format!("{date} has no sample generator"))?.trim_end_matches('\n'),
        )?;
        Ok(true)
    }
}
