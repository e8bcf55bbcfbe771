//! A counterexample's files. As a further input, it is checked from then on.

use std::fs;
use std::path::{Path, PathBuf};

use advent_puzzle::Part;
use advent_run::compare::{Case, Counterexample, Origin};
use advent_store::{Answers, Date, Inputs, file, text};
use anyhow::{Context, Result};

use crate::args::params;

const NAME: &str = "counterexample";
const EXTENSIONS: [&str; 3] = ["answers", "params", "txt"];

/// Whether a further input was saved by `compare`.
pub fn is_one(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(NAME))
}

/// Stores it, unless it is one of the `stored` counterexamples. An earlier one gets a number, and
/// stays.
pub fn save(
    inputs: &Inputs,
    date: Date,
    found: &Counterexample,
    stored: &[Case],
) -> Result<PathBuf> {
    inputs.prepare()?;
    let folder = inputs.day_folder(date);
    let _one_command_at_a_time = file::take_turn(&folder.join(".counterexample.lock"))?;
    let is_found = |case: &&Case| case.origin == Origin::Saved && case.text == found.input;
    let usual = folder.join(NAME).with_extension("txt");
    let path = stored.iter().find(is_found).map_or(usual, |case| PathBuf::from(&case.name));
    let files =
        [("params", params::as_file(&found.settings)), ("txt", format!("{}\n", found.input))];
    let is_stored = |(extension, content): &(&str, String)| {
        text::read_file(&path.with_extension(extension)).unwrap_or_default() == *content
    };
    if !files.iter().all(is_stored) {
        set_aside(&path)?;
        for (extension, content) in files.iter().filter(|(_, content)| !content.is_empty()) {
            file::create(&path.with_extension(extension), content)?;
        }
    }
    if !found.shipped.contains('\n') {
        Answers::record(
            &path.with_extension("answers"),
            Part::BOTH[found.part - 1],
            &found.shipped,
        )?;
    }
    Ok(path)
}

fn set_aside(path: &Path) -> Result<()> {
    let files = |path: &Path| EXTENSIONS.map(|extension| path.with_extension(extension));
    let exists = |file: &Path| file.symlink_metadata().is_ok();
    let mut numbered =
        (1..u32::MAX).map(|number| files(&path.with_file_name(format!("{NAME}{number}"))));
    let free = numbered.find(|files| !files.iter().any(|file| exists(file)));
    for (from, to) in
        files(path).iter().zip(free.into_iter().flatten()).filter(|(from, _)| exists(from))
    {
        fs::rename(from, &to).with_context(|| format!("cannot move {}", from.display()))?;
    }
    Ok(())
}
