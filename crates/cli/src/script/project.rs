//! Where a player's solvers are and how to run them, from `advent.toml` or from `--with`.

use std::path::{Path, PathBuf};

use advent_store::{Date, calendar, text};
use anyhow::{Context as _, Result, bail, ensure};
use toml_edit::Document;

use super::pattern::{self, with_date};

/// `source` is looked for in these years.
const YEARS: std::ops::RangeInclusive<u16> = 2015..=2099;

/// Its texts may have placeholders.
#[derive(Clone, Debug)]
pub struct Project {
    /// The folder that the paths start from.
    pub root: PathBuf,
    /// The command.
    pub solver: String,
    /// A day's file or folder. With none, every day has this solver.
    pub source: Option<String>,
    /// Where the command runs.
    pub folder: String,
    /// The file that the solver opens for its input.
    pub reads: Option<String>,
    /// The one year that the solvers are for.
    pub year: Option<u16>,
}

impl Project {
    /// The file's name.
    pub const FILE: &str = "advent.toml";

    /// The file that is nearest at or above the current folder.
    pub fn nearest_file() -> Option<PathBuf> {
        let here = std::env::current_dir().ok()?;
        here.ancestors().map(|folder| folder.join(Self::FILE)).find(|file| file.is_file())
    }

    /// What the nearest file says, if there is one.
    pub fn find() -> Result<Option<Self>> {
        let Some(file) = Self::nearest_file() else { return Ok(None) };
        ensure_trusted(&file)?;
        let root = file.parent().unwrap_or(&file);
        let read = Self::read(root, &text::read_file(&file)?);
        read.map(Some).with_context(|| file.display().to_string())
    }

    /// A command as it was typed in the current folder.
    pub fn of_command(command: &str) -> Result<Self> {
        let root = std::env::current_dir().context("cannot find the current folder")?;
        let mut project = Self::bare(&root, command);
        // The word that names each day's script tells which days the player has.
        project.source = pattern::words(command)
            .into_iter()
            .filter(|it| pattern::names_a_day(it))
            .find(|word| {
                let with_source = Self { source: Some(word.clone()), ..project.clone() };
                with_source.dates().next().is_some()
            });
        Ok(project)
    }

    fn bare(root: &Path, solver: &str) -> Self {
        let (root, solver) = (root.into(), solver.into());
        Self { root, solver, source: None, folder: ".".into(), reads: None, year: None }
    }

    /// The project that the text of an `advent.toml` in `root` describes.
    pub fn read(root: &Path, toml: &str) -> Result<Self> {
        let place = |span: Option<std::ops::Range<usize>>| {
            let before = toml.get(..span.map_or(0, |span| span.start)).unwrap_or_default();
            let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
            format!("line {}, column {column}", before.matches('\n').count() + 1)
        };
        let document = Document::parse(toml)
            .map_err(|error| anyhow::anyhow!("{}: {}", place(error.span()), error.message()))?;
        let mut project = Self::bare(root, "");
        for (key, item) in document.iter() {
            let text = || {
                let text = item.as_str().filter(|text| !text.trim().is_empty());
                text.map(String::from).with_context(|| {
                    format!("{}: `{key}` needs some text in quotes", place(item.span()))
                })
            };
            match key {
                "solver" => project.solver = text()?,
                "source" => project.source = Some(text()?),
                "folder" => project.folder = text()?,
                "reads" => project.reads = Some(text()?),
                "year" => {
                    let year = item
                        .as_integer()
                        .and_then(|it| it.try_into().ok())
                        .filter(|it| YEARS.contains(it));
                    project.year = Some(year.with_context(|| {
                        format!("{}: `year` needs a year, such as 2025", place(item.span()))
                    })?);
                }
                _ => bail!(
                    "{}: there is no key `{key:.40}`; the keys are solver, source, folder, reads and year",
                    place(document.key(key).and_then(toml_edit::Key::span))
                ),
            }
        }
        ensure!(
            !project.solver.is_empty(),
            "it needs a command, such as solver = \"python3 {{year}}/day{{dd}}.py\""
        );
        ensure!(
            project.source.is_some(),
            "it needs each day's file, such as source = \"{{year}}/day{{dd}}.py\""
        );
        Ok(project)
    }

    /// The day's file or folder, whether or not it is there.
    pub fn source_of(&self, date: Date) -> Option<PathBuf> {
        Some(self.root.join(with_date(self.source.as_ref()?, date)))
    }

    /// Whether the player has a solver for this day.
    pub fn has(&self, date: Date) -> bool {
        self.year.is_none_or(|year| year == date.year)
            && self.source_of(date).is_none_or(|it| it.exists())
    }

    /// Whether each day's solver is for that year alone. If not, it stands for that day of any year.
    pub fn tells_years_apart(&self) -> bool {
        self.year.is_some()
            || self.source.as_ref().is_some_and(|source| pattern::has(source, "year"))
    }

    /// Every day that the player has a solver for.
    pub fn dates(&self) -> impl Iterator<Item = Date> {
        YEARS.flat_map(calendar::days_of).filter(|&date| self.has(date))
    }

    /// The folders, from the root, in which the day's script may look for a file: the one that it
    /// runs in, and its own.
    pub(super) fn folders_of(&self, date: Date) -> Vec<PathBuf> {
        let run_in = self.root.join(with_date(&self.folder, date));
        let named = pattern::words(&with_date(&self.solver, date))
            .into_iter()
            .map(|word| run_in.join(word));
        let own = named.chain(self.source_of(date)).filter_map(|path| {
            let path = path.canonicalize().ok()?;
            let folder = if path.is_dir() { &path } else { path.parent()? };
            Some(folder.strip_prefix(self.root.canonicalize().ok()?).ok()?.to_owned())
        });
        [with_date(&self.folder, date).into()].into_iter().chain(own).collect()
    }
}

/// The file names a command, so one that another user left in a folder above must not be obeyed.
#[cfg(unix)]
fn ensure_trusted(file: &Path) -> Result<()> {
    use std::os::unix::fs::MetadataExt;

    let owner = file.metadata()?.uid();
    let owns_this_folder = std::fs::metadata(".").is_ok_and(|here| here.uid() == owner);
    ensure!(
        owner == rustix::process::geteuid().as_raw() || owns_this_folder || owner == 0,
        "{} belongs to another user, so its command is not run; --with names yours",
        file.display()
    );
    Ok(())
}

#[cfg(not(unix))]
#[allow(clippy::unnecessary_wraps, reason = "it has the type of the check on Unix")]
fn ensure_trusted(_: &Path) -> Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(toml: &str) -> String {
        Project::read(".".as_ref(), toml).unwrap_err().to_string()
    }

    #[test]
    fn a_fault_in_the_file_is_placed() {
        assert!(
            refusal("solver = 'a'\n sauce = 'b'")
                .starts_with("line 2, column 2: there is no key `sauce`")
        );
        assert_eq!(refusal("solver = 3"), "line 1, column 10: `solver` needs some text in quotes");
        assert!(refusal("\nsolver = 'a").starts_with("line 2, column"));
        assert!(refusal("year = 1999").starts_with("line 1, column 8: `year` needs a year"));
        assert!(refusal("solver = 'a'").starts_with("it needs each day's file"));
    }
}
