//! `init`: a folder of the player's own, for days in any language.

use std::path::PathBuf;

use advent_store::{Account, Inputs, file};
use anyhow::{Result, ensure};
use clap::Args;

use crate::screen::terminal::{note, plain, print};
use crate::workshop::template::Language;

#[derive(Args)]
pub struct Init {
    /// The folder, which may hold your scripts already [default: the current one]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// The language of the template. For any other, take one and edit advent.toml
    #[arg(long, value_name = "NAME")]
    lang: Language,
}

impl Init {
    pub fn execute(&self) -> Result<bool> {
        let folder = self.folder.clone().unwrap_or_default();
        let settings = folder.join("advent.toml");
        ensure!(!file::is_present(&settings), "{} is there already", settings.display());
        Inputs::locate(Some(folder.join("inputs")), Account::default())?.prepare()?;

        let (template, settings) =
            (format!("template.{}", self.lang.extension()), self.lang.settings());
        // The settings come last, so that an `init` that was cut short can be run again.
        let ours = [(template.as_str(), self.lang.day()), ("advent.toml", settings.as_str())];
        for (name, text) in self.lang.other_files().iter().chain(&ours) {
            let path = folder.join(name);
            if file::is_present(&path) {
                note(format_args!(
                    "{} is there already, and is left as it is",
                    plain(path.display())
                ));
            } else {
                file::create(&path, text)?;
                print(format_args!("Made {}", plain(path.display())))?;
            }
        }
        let place =
            self.folder.as_ref().map_or_else(|| "Now".into(), |it| format!("In {},", it.display()));
        note(format_args!("{} `advent play YEAR DAY` starts a day.", plain(place)));
        Ok(true)
    }
}
