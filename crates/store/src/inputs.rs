//! The inputs folder: where it is and what each file in it is called.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{Account, Answers, Date, file};

/// The folder of a user's inputs and answers.
#[derive(Clone, Debug)]
pub struct Inputs {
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
        let root =
            chosen.or_else(nearest).or_else(|| Some(dirs::data_dir()?.join("advent/inputs")));
        let root = root.context("there is no inputs folder; name one with --inputs")?;
        Ok(Self { root: account.within(&root), account })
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
