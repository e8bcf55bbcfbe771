//! The templates that days are made from.

use advent_store::Date;
use clap::ValueEnum;

/// A language that `init` has a template for.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
    Rust,
}

impl Language {
    /// The language whose template suits a source file with this extension.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::value_variants().iter().copied().find(|language| language.extension() == extension)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Javascript => "mjs",
            Self::Rust => "rs",
        }
    }

    pub fn day(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../templates/python/template.py"),
            Self::Javascript => include_str!("../../templates/javascript/template.mjs"),
            Self::Rust => include_str!("../../templates/rust/template.rs"),
        }
    }

    /// The text of `advent.toml`.
    pub fn settings(self) -> String {
        let text = match self {
            Self::Python => include_str!("../../templates/python/advent.toml"),
            Self::Javascript => include_str!("../../templates/javascript/advent.toml"),
            Self::Rust => include_str!("../../templates/rust/advent.toml"),
        };
        // On Windows `python3` is usually a stub that opens the store.
        text.replace("{{python}}", if cfg!(windows) { "python" } else { "python3" })
    }

    /// The other files that a folder of such days begins with.
    pub fn other_files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => &[(".gitignore", "__pycache__/\n")],
            Self::Javascript => &[(".gitignore", "node_modules/\n")],
            Self::Rust => &[
                (".gitignore", "/target/\n"),
                ("Cargo.toml", include_str!("../../templates/rust/manifest.toml")),
            ],
        }
    }
}

/// `template` with its placeholders filled in. `title` is a string literal.
pub fn fill(template: &str, date: Date, title: &str) -> String {
    let mut pieces = template.split("{{if_part2}}");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (for_part2, rest) = piece.split_once("{{end}}").unwrap_or((piece, ""));
        text.extend([if date.is_last() { "" } else { for_part2 }, rest]);
    }
    text.replace("{{year}}", &date.year.to_string())
        .replace("{{day}}", &date.day.to_string())
        .replace("{{padded_day}}", &format!("{:02}", date.day))
        // The title is the site's text, so it goes in last.
        .replace("{{title}}", title)
}
