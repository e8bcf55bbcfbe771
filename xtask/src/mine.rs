//! The cargo workspace in `mine/`. Its `Cargo.toml` and `Cargo.lock` are made once, and are then the
//! player's. The files that connect it to the checkout are kept up to date.

use std::fs;
use std::path::Path;

use advent_store::file;
use anyhow::Result;
use toml_edit::{DocumentMut, Item, TableLike, value};

use crate::day_crate::{DayCrate, Home};
use crate::manifest::{Manifest, read_toml};
use crate::registry::replace;
use crate::runner;

const WORKSPACE: &str = include_str!("mine/workspace.toml");
const CONFIG: &str = include_str!("mine/config.toml");
const LAUNCHER: &str = include_str!("mine/launcher.toml");
/// What a day may want without more ado. `new` and `import` add any other that a day names.
const LIBRARIES: [&str; 9] = [
    "advent-algo",
    "advent-automata",
    "advent-grid",
    "advent-kernels",
    "advent-machines",
    "advent-puzzle",
    "aoc-runner",
    "itertools",
    "nom",
];

pub fn exists(root: &Path) -> bool {
    root.join(Home::Mine.folder()).join("Cargo.toml").is_file()
}

/// Makes the workspace if it is not there, and makes `days` its days.
pub fn write(root: &Path, days: &[DayCrate]) -> Result<()> {
    let (checkout, mine) = (Manifest::read(root)?, root.join(Home::Mine.folder()));
    replace(&mine.join("generated/launcher/Cargo.toml"), LAUNCHER)?;
    let manifest = runner::manifest(&checkout, "../../..", &runner::WITH_OWN_DAYS, days)?;
    replace(&mine.join("generated/runner/Cargo.toml"), &manifest)?;
    runner::write_source(&mine.join("generated/runner"), days)?;
    if !exists(root) {
        // With the checkout's versions, what has been compiled for it serves here too.
        if !mine.join("Cargo.lock").exists()
            && let Ok(lock) = fs::read(root.join("Cargo.lock"))
        {
            file::replace(&mine.join("Cargo.lock"), lock)?;
        }
        let mut manifest: DocumentMut = WORKSPACE.parse()?;
        add_offers(&mut manifest, &checkout, LIBRARIES);
        file::replace(&mine.join("Cargo.toml"), manifest.to_string())?;
    }
    write_config(&checkout, &mine)
}

/// Lets the player's crates inherit these dependencies, where only the checkout's can so far.
pub fn offer(root: &Path, names: &[String]) -> Result<()> {
    let mut mine = Manifest::read(&root.join(Home::Mine.folder()))?;
    add_offers(&mut mine.toml, &Manifest::read(root)?, names.iter().map(String::as_str));
    replace(&mine.folder.join("Cargo.toml"), &mine.toml.to_string())
}

fn add_offers<'a>(
    mine: &mut DocumentMut,
    checkout: &Manifest,
    names: impl IntoIterator<Item = &'a str>,
) {
    for name in names {
        if let Some(dependency) = seen_from(checkout, name, "..") {
            mine["workspace"]["dependencies"][name].or_insert(dependency);
        }
    }
}

/// The checkout's dependency `name`, for a manifest from which the checkout is at `way_up`. One of
/// its own libraries has no version, so that it is still found after a release.
pub fn seen_from(checkout: &Manifest, name: &str, way_up: &str) -> Option<Item> {
    let mut dependency = checkout.offer(name)?.clone();
    if let Some(path) = dependency.get("path").and_then(Item::as_str) {
        let path = Path::new(way_up).join(path).to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
        dependency = value(toml_edit::InlineTable::from_iter([("path", path)]));
    }
    Some(dependency)
}

/// Profiles in a config win over a manifest's, so what the player's manifest sets is left out.
fn write_config(checkout: &Manifest, mine: &Path) -> Result<()> {
    let path = mine.join(".cargo/config.toml");
    let mut config = if path.exists() { read_toml(&path)? } else { CONFIG.parse()? };
    let Some(mut profiles) = checkout.get(&["profile"]).cloned() else { return Ok(()) };
    // The checkout saves these for its hundreds of days. A player's failing test needs them.
    profiles["dev"]["debug"] = value("line-tables-only");
    // Cargo reports a broken manifest, and only to the commands that need it.
    if let Ok(manifest) = Manifest::read(mine) {
        leave_out(&mut profiles, manifest.get(&["profile"]));
    }
    config.remove("profile");
    let profiles = DocumentMut::from(toml_edit::Table::from_iter([("profile", profiles)]));
    replace(&path, &format!("{config}{profiles}"))
}

fn leave_out(settings: &mut Item, chosen: Option<&Item>) {
    let chosen = chosen.and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter);
    let Some(settings) = settings.as_table_like_mut() else { return };
    for (key, choice) in chosen {
        match settings.get_mut(key) {
            Some(inner) if choice.is_table_like() => leave_out(inner, Some(choice)),
            _ => drop(settings.remove(key)),
        }
    }
}
