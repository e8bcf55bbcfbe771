//! The package that puts the commands and the days together. It is written out for each build: in
//! `mine/` with the player's days, and in the build folder without them.

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, value};

use crate::day_crate::DayCrate;
use crate::manifest::Manifest;
use crate::mine::seen_from;
use crate::registry::{self, replace};

/// The names of such a package and of its program.
pub struct Names {
    pub package: &'static str,
    pub program: &'static str,
}

pub const WITH_OWN_DAYS: Names = Names { package: "mine", program: "mine" };
pub const SHIPPED: Names = Names { package: "advent-program", program: "advent" };

const MANIFEST: &str = include_str!("mine/runner.toml");
const MAIN: &str = "\
//! Written by the xtask from the folders under `mine`.

fn main() -> std::process::ExitCode {
    advent_cli::private::main(advent::DAYS, DAYS)
}
";

/// Writes the source of a package in `folder` that has these days of the player's.
pub fn write_source(folder: &Path, days: &[DayCrate]) -> Result<()> {
    replace(&folder.join("src/main.rs"), &format!("{MAIN}\n{}", registry::list(days)))
}

/// The manifest of that package. `way_up` leads from it to the checkout.
pub fn manifest(
    checkout: &Manifest,
    way_up: &str,
    names: &Names,
    days: &[DayCrate],
) -> Result<String> {
    let mut manifest: DocumentMut = MANIFEST.parse()?;
    manifest["package"]["name"] = value(names.package);
    manifest["bin"][0]["name"] = value(names.program);
    let dependencies = &mut manifest["dependencies"];
    dependencies["advent"]["path"] = value(format!("{way_up}/crates/advent"));
    for name in ["advent-cli", "advent-puzzle"] {
        dependencies[name] = seen_from(checkout, name, way_up)
            .with_context(|| format!("the checkout has no {name}"))?;
    }
    for day in days {
        let name = day.package();
        // With `package`, the day has this name here whatever its `[lib]` says.
        dependencies[&name]["package"] = value(&name);
        dependencies[&name]["path"] = value(format!("{way_up}/{day}"));
        dependencies[&name]["optional"] = value(true);
    }
    Ok(manifest.to_string())
}
