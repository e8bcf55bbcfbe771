//! The inputs folder: where it is and what each file in it is called.

use std::path::{Path, PathBuf};

use advent_puzzle::Part;
use anyhow::{Context, Result};

use crate::{Account, Answers, Date, file, ignore, text};

/// The folder of a user's inputs and answers.
#[derive(Clone, Debug)]
pub struct Inputs {
    /// The main account's folder, which holds the others'.
    base: PathBuf,
    root: PathBuf,
    account: Account,
}

impl Inputs {
    /// The `chosen` folder, else the nearest `inputs` at or above the current one, else the user's
    /// data folder. A further account has a folder within that.
    pub fn locate(chosen: Option<PathBuf>, account: Account) -> Result<Self> {
        let nearest = || {
            let depth = std::env::current_dir().ok()?.ancestors().count();
            (0..depth)
                .map(|up| PathBuf::from("../".repeat(up) + "inputs"))
                .find(|path| path.is_dir() || path.is_symlink() && !path.exists())
        };
        let base =
            chosen.or_else(nearest).or_else(|| Some(dirs::data_dir()?.join("advent/inputs")));
        let base = base.context("there is no inputs folder; name one with --inputs")?;
        if ignore::is_at_risk(&base) {
            // A folder that cannot be written can still be read.
            let _ = ignore::protect(&base);
        }
        Ok(Self { root: account.within(&base), base, account })
    }

    /// Makes the folder, and has git ignore what is stored in it. It comes before any write.
    pub fn prepare(&self) -> Result<()> {
        ignore::protect(&self.base)
    }

    /// Whose inputs these are.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of a day's further inputs. Its own files have this name and an extension.
    pub fn day_folder(&self, date: Date) -> PathBuf {
        self.root.join(date.year.to_string()).join(format!("day{:02}", date.day))
    }

    /// The user's own input, in either spelling, if it is there.
    pub fn input(&self, date: Date) -> Option<PathBuf> {
        let padded = self.day_folder(date).with_extension("txt");
        let cargo_aoc = padded.with_file_name(format!("day{}.txt", date.day));
        [padded, cargo_aoc].into_iter().find(|path| file::is_present(path))
    }

    /// Whether `text` is the user's own input, whatever file it came from and however it is spaced.
    pub fn is_own_input(&self, date: Date, text: &str) -> bool {
        let own = self.input(date).and_then(|path| text::read_file(&path).ok());
        own.is_some_and(|own| own.split_whitespace().eq(text.split_whitespace()))
    }

    /// The first part of the day that has no accepted answer, if there is one to compute.
    pub fn unwon_part(&self, date: Date) -> Result<Option<Part>> {
        let won = Answers::read(&self.answers_file(date))?;
        let mut parts = Part::BOTH.into_iter().take(if date.is_last() { 1 } else { 2 });
        Ok(parts.find(|part| won.0[part.index()].is_none()))
    }

    /// The file of accepted answers to the user's own input.
    pub fn answers_file(&self, date: Date) -> PathBuf {
        self.day_folder(date).with_extension("answers")
    }

    /// The file of every answer that was sent to the site.
    pub fn guesses_file(&self, date: Date) -> PathBuf {
        self.day_folder(date).with_extension("guesses")
    }

    /// The stored copy of the puzzle's page.
    pub fn page_file(&self, date: Date) -> PathBuf {
        self.day_folder(date).with_extension("html")
    }

    /// A day's examples and other accounts' inputs, by name.
    pub fn further_inputs(&self, date: Date) -> Result<Vec<PathBuf>> {
        let folder = self.day_folder(date);
        if folder.is_file() || !file::is_present(&folder) {
            return Ok(Vec::new());
        }
        let mut paths = folder
            .read_dir()
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>()
            })
            .with_context(|| format!("cannot list {}", folder.display()))?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
        paths.sort();
        Ok(paths)
    }

    /// The answers stored for the input at `path`.
    pub fn answers_for(&self, date: Date, path: &Path) -> Result<Answers> {
        let is_own = self.input(date).is_some_and(|own| own == path);
        Answers::read(&if is_own {
            self.answers_file(date)
        } else {
            path.with_extension("answers")
        })
    }
}
