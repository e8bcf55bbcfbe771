//! The list of days in the `advent` crate: its manifest's features, and `days.rs`.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use advent_site::{Date, store};
use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Value, value};

use crate::workspace::package;

/// Makes `days` the days of `advent`. Files that already say so are not touched.
pub fn write(root: &Path, days: &[Date]) -> Result<()> {
    let workspace: DocumentMut = fs::read_to_string(root.join("Cargo.toml"))?.parse()?;
    let version = workspace["workspace"]["package"]["version"]
        .as_str()
        .context("the workspace has no version")?;
    let manifest_path = root.join("crates/advent/Cargo.toml");
    let manifest = manifest(&fs::read_to_string(&manifest_path)?, version, days)?;
    replace(&manifest_path, &manifest)?;
    replace(&root.join("crates/advent/src/days.rs"), &source(days)?)
}

fn manifest(current: &str, version: &str, days: &[Date]) -> Result<String> {
    let mut manifest: DocumentMut = current.parse()?;
    let dependencies =
        manifest["dependencies"].as_table_mut().context("`advent` has no dependencies")?;
    dependencies.retain(|name, _| !name.starts_with("advent-2"));
    let mut default = Array::new();
    for &date in days {
        let path = format!("../{}/day{:02}", date.year, date.day);
        let keys =
            [("path", Value::from(path)), ("version", version.into()), ("optional", true.into())];
        dependencies[&package(date)] = value(InlineTable::from_iter(keys));
        default.push_formatted(Value::from(package(date)).decorated("\n    ", ""));
    }
    default.set_trailing_comma(true);
    default.set_trailing("\n");
    manifest["features"]["default"] = value(default);
    Ok(manifest.to_string())
}

fn source(days: &[Date]) -> Result<String> {
    let mut text = String::from(
        "//! Written by the xtask from the folders under `crates`.\n\n\
         #[rustfmt::skip]\npub static DAYS: &[&advent_puzzle::Day] = &[\n",
    );
    for name in days.iter().copied().map(package) {
        writeln!(text, "    #[cfg(feature = \"{name}\")] &{}::DAY,", name.replace('-', "_"))?;
    }
    Ok(text + "];\n")
}

/// Replaces the file in one step, as a half-written manifest would break every cargo command.
fn replace(path: &Path, text: &str) -> Result<()> {
    // Git may have checked the file out with CRLF.
    if fs::read_to_string(path).is_ok_and(|current| current.lines().eq(text.lines())) {
        return Ok(());
    }
    store::replace(path, text)
}
