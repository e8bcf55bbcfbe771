//! Which of the user's accounts this process acts for.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::OnceLock;

const LONGEST_NAME: usize = 24;

static CHOSEN: OnceLock<Account> = OnceLock::new();

/// A further account, with a cookie and an inputs folder of its own.
#[derive(Clone, Debug)]
pub struct Account(String);

impl FromStr for Account {
    type Err = String;

    /// It becomes a folder's name, so it is in lower case for the systems that ignore case.
    fn from_str(name: &str) -> Result<Self, String> {
        let fits = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        ((1..=LONGEST_NAME).contains(&name.len()) && name.bytes().all(fits))
            .then(|| Self(name.to_lowercase()))
            .ok_or_else(|| format!("a name is up to {LONGEST_NAME} letters, digits, `-` and `_`"))
    }
}

impl Account {
    /// Makes this the account of every cookie and inputs folder that is looked for from now on.
    /// Only the first choice counts.
    pub fn choose(&self) {
        CHOSEN.get_or_init(|| self.clone());
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.0
    }
}

/// The chosen account's name, or `None` for the main one.
pub(crate) fn name() -> Option<&'static str> {
    CHOSEN.get().map(Account::name)
}

/// Where in `folder` the chosen account keeps its files.
pub(crate) fn within(folder: &Path) -> PathBuf {
    name().map_or_else(|| folder.into(), |name| folder.join("accounts").join(name))
}

/// The command that stores the chosen account's cookie.
pub(crate) fn login_command() -> String {
    name().map_or_else(|| "`login`".into(), |name| format!("`login --account {name}`"))
}
