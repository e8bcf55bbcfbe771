//! The session cookie: where it is found, and keeping it out of sight.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

use crate::settings::{config_folder, variable};
use crate::{Account, file, text};

/// Those of aocd and aoc-cli.
const VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];
/// Real cookies have 128 characters.
const LONGEST: usize = 1024;

/// Where cargo-aoc's `directories` library puts its settings, under the system's folder for them.
const CARGO_AOC_FOLDER: &str = if cfg!(windows) {
    "gobanos/cargo-aoc/config"
} else if cfg!(target_os = "macos") {
    "com.github.gobanos.cargo-aoc"
} else {
    "cargo-aoc"
};

/// A session cookie. It has no `Debug` or `Display`, so no message can show it.
pub struct Cookie {
    value: String,
    origin: String,
    is_from_variable: bool,
}

impl Cookie {
    /// Reads a cookie as people paste it. `origin` says in messages where it came from.
    pub fn parse(pasted: &str, origin: impl Into<String>) -> Result<Self> {
        let origin = origin.into();
        let pasted = pasted.trim();
        let value = pasted.strip_prefix("session=").unwrap_or(pasted).trim_end_matches(';');
        let value = value.trim().trim_matches(['"', '\'']);
        ensure!(!value.is_empty(), "the cookie from {origin} is empty");
        let fits_header = |byte: u8| byte.is_ascii_graphic() && !b"\",;\\".contains(&byte);
        ensure!(
            value.len() <= LONGEST && value.bytes().all(fits_header),
            "the cookie from {origin} is malformed: it should be one run of hexadecimal digits, \
             at most {LONGEST}"
        );
        Ok(Self { value: value.into(), origin, is_from_variable: false })
    }

    /// The first cookie in a variable, our file, or a file of aocd, aoc-cli or cargo-aoc. A further
    /// account has only our file.
    pub fn find(account: &Account) -> Result<Option<Self>> {
        if let Some((name, value)) = first_variable(account) {
            let cookie = Self::parse(&value, format!("the variable {name}"))?;
            return Ok(Some(Self { is_from_variable: true, ..cookie }));
        }
        for path in files(account)? {
            let mut content = text::read_file_or_nothing(&path)?;
            if path.extension().is_some_and(|extension| extension == "toml") {
                // The parser's own error would quote the line with the cookie.
                let table = content.parse::<DocumentMut>().ok();
                let table = table.with_context(|| format!("{} is not TOML", path.display()))?;
                content = table.get("session").and_then(|item| item.as_str()).unwrap_or("").into();
            }
            // aocd's README has people write a note after the cookie.
            if let Some(first_word) = content.replacen("session=", "", 1).split_whitespace().next()
            {
                return Self::parse(first_word, path.display().to_string()).map(Some);
            }
        }
        Ok(None)
    }

    /// Stores the cookie for later commands, and gives the file.
    pub fn store(&self, account: &Account) -> Result<PathBuf> {
        let path = account.file("session")?;
        file::replace_secret(&path, &format!("{}\n", self.value))?;
        Ok(path)
    }

    /// The variable that later commands will use instead of this cookie, if there is one.
    pub fn hidden_by(&self, account: &Account) -> Option<&'static str> {
        let (name, value) = first_variable(account)?;
        (!Self::parse(&value, name).is_ok_and(|other| other.value == self.value)).then_some(name)
    }

    /// Where the cookie came from.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The value of a request's `Cookie` header.
    pub fn header(&self) -> String {
        format!("session={}", self.value)
    }

    /// The bare value, to take out of any text that is shown or stored.
    pub fn secret(&self) -> &str {
        &self.value
    }

    /// What to do if the site refuses it.
    pub fn how_to_renew(&self, account: &Account) -> String {
        let step = if self.is_from_variable {
            "put it in that variable, or unset the variable (it hides any stored cookie) and run `login`".into()
        } else {
            format!("run {}", account.login_command())
        };
        format!(
            "To renew it, copy the `session` cookie from a browser that is logged in, and {step}"
        )
    }
}

fn first_variable(account: &Account) -> Option<(&'static str, String)> {
    let first = VARIABLES.into_iter().find_map(|name| Some((name, variable(name)?)));
    first.filter(|_| account.name().is_none())
}

fn files(account: &Account) -> Result<Vec<PathBuf>> {
    if account.name().is_some() {
        return Ok(vec![account.file("session")?]);
    }
    let (home, config) =
        (std::env::home_dir().context("there is no home folder")?, config_folder()?);
    let aocd = variable("AOCD_CONFIG_DIR").or_else(|| variable("AOCD_DIR"));
    let aocd = PathBuf::from(aocd.as_deref().unwrap_or("~/.config/aocd"));
    let aocd = aocd.strip_prefix("~").map_or_else(|_| aocd.clone(), |rest| home.join(rest));
    Ok(vec![
        account.file("session")?,
        aocd.join("token"),
        home.join(".adventofcode.session"),
        config.join("adventofcode.session"),
        config.join(CARGO_AOC_FOLDER).join("credentials.toml"),
    ])
}
