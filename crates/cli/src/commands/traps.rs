//! `traps`: the small inputs on which solvers of a day often go wrong.

use advent_puzzle::Part;
use advent_run::lesson::Trap;
use anyhow::Result;
use clap::Args;

use crate::args::OneDay;
use crate::context::Context;
use crate::screen::terminal::{FAINT, STRONG, note, print, print_json, wrapped};

#[derive(Args)]
pub struct Traps {
    #[command(flatten)]
    pub day: OneDay,
    /// Print one JSON object a trap
    #[arg(long)]
    json: bool,
}

impl Traps {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let date = self.day.date();
        let traps = context.lesson(date)?.traps;
        if traps.is_empty() {
            note(format_args!("{date} has no traps."));
        }
        if self.json {
            traps.iter().try_for_each(print_json)?;
        } else if !traps.is_empty() {
            print(traps.iter().map(words).collect::<Vec<_>>().join("\n\n"))?;
        }
        Ok(true)
    }
}

fn words(trap: &Trap) -> String {
    let mut lines = vec![format!("{STRONG}{}:{STRONG:#}", trap.about)];
    lines.extend(trap.input.lines().map(|line| format!("    {line}")));
    let answer = |part| Some(format!("Part {part}: {}", trap.answer(part)?));
    lines.push(format!(
        "  {}",
        Part::BOTH.into_iter().filter_map(answer).collect::<Vec<_>>().join("   ")
    ));
    if !trap.note.is_empty() {
        let paragraph = trap.note.split_whitespace().collect::<Vec<_>>().join(" ");
        lines.push(format!("{FAINT}{}{FAINT:#}", wrapped(&paragraph, "  ", "  ")));
    }
    lines.join("\n")
}
