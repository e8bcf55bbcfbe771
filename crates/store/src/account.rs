//! Which of the user's accounts a command acts for.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::settings::own_file;

const LONGEST_NAME: usize = 24;

/// An account, with a cookie and an inputs folder of its own. The default is the main one.
#[derive(Clone, Debug, Default)]
pub struct Account(Option<String>);

impl FromStr for Account {
    type Err = String;

    /// It becomes a folder's name, so it is in lower case for the systems that ignore case.
    fn from_str(name: &str) -> Result<Self, String> {
        let fits = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        ((1..=LONGEST_NAME).contains(&name.len()) && name.bytes().all(fits))
            .then(|| Self(Some(name.to_lowercase())))
            .ok_or_else(|| format!("a name is up to {LONGEST_NAME} letters, digits, `-` and `_`"))
    }
}

impl Account {
    /// Its name, or `None` for the main account.
    pub fn name(&self) -> Option<&str> {
        self.0.as_deref()
    }

    /// A file of Advent's own about this account.
    pub fn file(&self, name: &str) -> anyhow::Result<PathBuf> {
        Ok(self.within(&own_file("")?).join(name))
    }

    /// The command that stores its cookie.
    pub fn login_command(&self) -> String {
        self.name().map_or_else(|| "`login`".into(), |name| format!("`login --account {name}`"))
    }

    /// Where in `folder` it keeps its files.
    pub(crate) fn within(&self, folder: &Path) -> PathBuf {
        self.name().map_or_else(|| folder.into(), |name| folder.join("accounts").join(name))
    }
}
