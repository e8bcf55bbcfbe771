//! Whom the site's maintainers can reach about this tool. It goes out with every request, so it is
//! only ever what someone chose for that.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::settings::{own_file, variable};
use crate::{file, text};

const LONGEST: usize = 200;
/// This many hexadecimal digits in a row are a cookie that was pasted in the wrong place.
const COOKIE_DIGITS: usize = 32;

/// An address, in text that fits a header.
pub struct Contact(String);

impl Contact {
    /// Reads a contact, of which an empty one is none. `origin` says in errors where it came from.
    pub fn parse(text: &str, origin: impl fmt::Display) -> Result<Option<Self>> {
        let text = text.trim();
        ensure!(
            text.len() <= LONGEST && text.bytes().all(|byte| matches!(byte, b' '..=b'~')),
            "the contact from {origin} must be one line of at most {LONGEST} ASCII characters"
        );
        ensure!(
            text.split(|it: char| !it.is_ascii_hexdigit()).all(|run| run.len() < COOKIE_DIGITS),
            "the contact from {origin} looks like a cookie; it should be an e-mail or web address"
        );
        Ok((!text.is_empty()).then(|| Self(text.into())))
    }

    /// The one in `ADVENT_CONTACT`, else the stored one, else the manifest's `repository`.
    pub fn find() -> Result<Option<Self>> {
        if let Some(value) = variable("ADVENT_CONTACT") {
            return Self::parse(&value, "ADVENT_CONTACT");
        }
        let path = own_file("contact")?;
        match Self::parse(&text::read_file_or_nothing(&path)?, path.display())? {
            None => Self::parse(env!("CARGO_PKG_REPOSITORY"), "`repository` in Cargo.toml"),
            stored => Ok(stored),
        }
    }

    /// Stores a contact for later commands, or that there is none, and gives the file.
    pub fn store(contact: Option<&Self>) -> Result<PathBuf> {
        let path = own_file("contact")?;
        file::replace(&path, contact.map_or_else(String::new, |it| format!("{it}\n")))?;
        Ok(path)
    }
}

impl fmt::Display for Contact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
