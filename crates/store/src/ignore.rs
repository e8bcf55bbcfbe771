//! Keeping an inputs folder out of git, wherever it is. Advent of Code asks that inputs and puzzle
//! text are not republished.

use std::path::Path;

use anyhow::Result;

use crate::{file, text};

/// The line by which a `.gitignore` is known to have the rules.
const HEADING: &str = "# Advent of Code asks that inputs and puzzle text are not republished.";

/// They name what Advent stores, and not `*`: the folder may hold a player's code as well, as with
/// `--inputs .`, and that must not drop out of their commits.
const RULES: &str = "\
**/2[0-9][0-9][0-9]/day*.txt
**/2[0-9][0-9][0-9]/day*.html
**/2[0-9][0-9][0-9]/day*/*.txt
*.answers
*.guesses
*.params
timings.json
.lock
.*.lock
.tmp??????
";

/// Gives `folder` a `.gitignore` with the rules. One that is there keeps its lines, after the new
/// ones so that they win.
pub(crate) fn protect(folder: &Path) -> Result<()> {
    let path = folder.join(".gitignore");
    if !file::is_present(&path) {
        return file::replace(&path, format!("{HEADING}\n/.gitignore\n{RULES}"));
    }
    let theirs = text::read_file(&path)?;
    if theirs.lines().any(|line| matches!(line.trim_end(), HEADING | "*")) {
        return Ok(());
    }
    file::replace(&path, format!("{HEADING}\n{RULES}\n{theirs}"))
}

/// Whether git could see a stored puzzle in `folder` now.
pub(crate) fn is_at_risk(folder: &Path) -> bool {
    let Ok(folder) = folder.canonicalize() else { return false };
    let holds_days = |name: &str| name == "accounts" || matches!(name.parse(), Ok(2015..=2999));
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    folder.ancestors().any(|above| above.join(".git").exists())
        && entries.any(|entry| entry.file_name().to_str().is_some_and(holds_days))
}
