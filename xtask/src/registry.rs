//! The list of days in the `advent` crate: its manifest's features, and `days.rs`.

use std::fs;
use std::path::Path;

use advent_store::file;
use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Value, value};

use crate::day_crate::DayCrate;
use crate::manifest::Manifest;

/// Makes `days` the days of `advent`. Files that already say so are not touched.
pub fn write(root: &Path, days: &[DayCrate]) -> Result<()> {
    let workspace = Manifest::read(root)?;
    let version = workspace.get(&["workspace", "package", "version"]).and_then(|it| it.as_str());
    let version = version.context("the workspace has no version")?;
    let advent = root.join("crates/advent");
    let manifest = manifest(Manifest::read(&advent)?.toml, version, days)?;
    replace(&advent.join("Cargo.toml"), &manifest)?;
    let heading = "//! Written by the xtask from the folders under `crates`.";
    replace(&advent.join("src/days.rs"), &format!("{heading}\n\n{}", list(days)))
}

fn manifest(mut manifest: DocumentMut, version: &str, days: &[DayCrate]) -> Result<String> {
    let dependencies =
        manifest["dependencies"].as_table_mut().context("`advent` has no dependencies")?;
    dependencies.retain(|name, _| !name.starts_with("advent-2"));
    let mut default = Array::new();
    for day in days {
        let path = format!("../{}/day{:02}", day.date.year, day.date.day);
        let keys =
            [("path", Value::from(path)), ("version", version.into()), ("optional", true.into())];
        dependencies[&day.package()] = value(InlineTable::from_iter(keys));
        default.push_formatted(Value::from(day.package()).decorated("\n    ", ""));
    }
    default.set_trailing_comma(true);
    default.set_trailing("\n");
    manifest["features"]["default"] = value(default);
    Ok(manifest.to_string())
}

/// The source of a static `DAYS`, in which each day is behind its feature.
pub fn list(days: &[DayCrate]) -> String {
    let entry = |day: &DayCrate| {
        let name = day.package();
        format!("    #[cfg(feature = \"{name}\")] &{}::DAY,\n", name.replace('-', "_"))
    };
    let entries: String = days.iter().map(entry).collect();
    format!("#[rustfmt::skip]\npub static DAYS: &[&advent_puzzle::Day] = &[\n{entries}];\n")
}

/// Replaces the file in one step, as a half-written manifest would break every cargo command.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    // Git may have checked the file out with CRLF.
    if fs::read_to_string(path).is_ok_and(|current| current.lines().eq(text.lines())) {
        return Ok(());
    }
    file::replace(path, text)
}
