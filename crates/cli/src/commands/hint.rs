//! `hint`: a day's hints, and no more of them than was asked for.

use advent_puzzle::Part;
use advent_run::lesson::{Hint, MOST_HINTS};
use advent_store::{Answers, Date};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde_json::json;

use crate::args::{OneDay, part};
use crate::context::Context;
use crate::screen::terminal::{FAINT, STRONG, note, print, print_json, wrapped};

#[derive(Args)]
pub struct ShowHint {
    #[command(flatten)]
    pub day: OneDay,
    /// 1 or 2 [default: the first without a star]
    #[arg(short, long, value_name = "N", value_parser = part)]
    part: Option<Part>,
    /// How much to give away: 1 asks a question, 2 names the technique and 3 gives the idea
    #[arg(short, long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=MOST_HINTS as i64))]
    level: u8,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl ShowHint {
    pub fn execute(&self, context: &Context) -> Result<bool> {
        let date @ Date { year, day } = self.day.date();
        let lesson = context.lesson(date)?;
        let won = Answers::read(&context.inputs.answers_file(date)).unwrap_or_default();
        let is_at_part_2 = matches!(won.0, [Some(_), None]) && !date.is_last();
        let part = self.part.unwrap_or(if is_at_part_2 { Part::Two } else { Part::One });
        let all = &lesson.hints[part.index()];
        ensure!(!all.is_empty(), "{date} has no part {part} to solve");
        let shown = all.iter().take(self.level.into());
        let hints: Vec<_> = shown.map(|hint| words(hint, date)).collect();
        if self.json {
            print_json(
                &json!({"year": year, "day": day, "part": part.index() + 1, "hints": hints}),
            )?;
            return Ok(true);
        }
        print(format_args!("{STRONG}{year} day {day}: {}, part {part}{STRONG:#}", lesson.title))?;
        for (level, hint) in (1..).zip(&hints) {
            print(format_args!("\n{}", wrapped(hint, &format!("{level}. "), "   ")))?;
        }
        let next = if hints.len() < all.len() {
            format!(
                "`hint {year} {day} --part {part} --level {}` gives away more.",
                hints.len() + 1
            )
        } else {
            format!("That is the last hint. `compare {year} {day}` looks for a bug in your solver.")
        };
        note(format_args!("\n{FAINT}{next}{FAINT:#}"));
        Ok(true)
    }
}

/// The hint, and what there is to know about the technique that it names.
fn words(Hint { text, technique }: &Hint, date: Date) -> String {
    let Some(technique) = technique else { return text.clone() };
    let easier = technique
        .easier_than(date.year, date.day)
        .map(|(year, day)| format!("\n\nAn easier day to learn it on is {}.", Date { year, day }));
    let (name, about, libraries) = (technique.name, &technique.about, &technique.libraries);
    format!(
        "{text}\n\nAbout {name}: {about}\n\nLibraries: {libraries}{}",
        easier.unwrap_or_default()
    )
}
