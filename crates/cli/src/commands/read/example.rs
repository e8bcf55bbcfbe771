//! Keeping an example block as a further input, with the answers that the page suggests.

use std::path::{Path, PathBuf};

use advent_puzzle::Part;
use advent_site::Page;
use advent_store::{Answers, Date, Inputs, file, text};
use anyhow::{Context, Result};

use crate::question::ask;
use crate::terminal::{note, plain, print};

/// Stores block `number`, counted from 1, and gives its file.
pub fn save(inputs: &Inputs, date: Date, page: &Page, number: usize) -> Result<PathBuf> {
    let examples = page.examples();
    let example =
        number.checked_sub(1).and_then(|index| examples.get(index)).with_context(|| {
            format!("{date} has no example block {number}; it has {}", examples.len())
        })?;
    let path = inputs.day_folder(date).join(format!("example{number}.txt"));
    if !text::read_file(&path).is_ok_and(|saved| saved == *example) {
        file::create(&path, example)?;
    }
    print(plain(path.display()))?;
    Ok(path)
}

/// A proposal is often wrong, so it is stored only if accepted, and never over a stored answer.
pub fn offer_answers(
    example: &Path,
    proposed: &Answers,
    only: Option<Part>,
    is_accepted: bool,
) -> Result<()> {
    let path = example.with_extension("answers");
    let (stored, file) = (Answers::read(&path)?, plain(path.display()));
    for part in Part::BOTH.into_iter().filter(|&part| only.is_none_or(|only| only == part)) {
        let (Some(answer), None) = (&proposed.0[part.index()], &stored.0[part.index()]) else {
            continue;
        };
        let proposal = format!("The page suggests {} for part {part}.", plain(answer));
        match if is_accepted { Some(true) } else { ask(&format!("{proposal} Store it?"))? } {
            Some(true) => {
                Answers::record(&path, part, answer)?;
                note(format_args!("Stored {} for part {part} in {file}", plain(answer)));
            }
            Some(false) => {}
            None => note(format_args!("{proposal} --accept stores it.")),
        }
    }
    if Answers::read(&path)? == Answers::default() {
        note(format_args!("To have it checked, put its answers in {file}, a line a part."));
    }
    Ok(())
}
