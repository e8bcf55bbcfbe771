//! `new`: a day's crate from the template.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use advent_cli::private::{Globals, fetch_missing, note, print, site};
use advent_site::{Date, Inputs, Page, calendar, store, text};
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use toml_edit::DocumentMut;

use crate::workspace::{Workspace, folder, package};

const MANIFEST_TEMPLATE: &str = "xtask/template/manifest.toml";
const SOURCE_TEMPLATE: &str = "xtask/template/day.rs";
/// The workspace's members are `crates/2*/day*`.
const LAST_YEAR: u16 = 2999;

#[derive(Args)]
pub struct New {
    /// The year [default: today's puzzle]
    #[arg(requires = "day", value_parser = value_parser!(u16).range(2015..))]
    year: Option<u16>,
    /// The day
    #[arg(value_parser = value_parser!(u8).range(1..=25))]
    day: Option<u8>,
}

impl New {
    pub fn execute(&self, workspace: &mut Workspace, globals: &Globals) -> Result<ExitCode> {
        let inputs = Inputs::locate(globals.inputs.clone())?;
        let date = match self.year.zip(self.day) {
            Some((year, day)) => Date { year, day },
            None => calendar::today(site()?.clock().now()?)?,
        };
        scaffold(workspace, &inputs, date)?;
        fetch_missing(&inputs, &[date]);
        if inputs.input(date).is_none() {
            let Date { year, day } = date;
            note(format_args!(
                "It has no input yet; `cargo xtask fetch {year} {day} --wait` gets it."
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Makes and registers the crate. A half-written one would break every cargo command, this one
/// included, so it is written elsewhere and moved into place whole.
pub fn scaffold(workspace: &mut Workspace, inputs: &Inputs, date: Date) -> Result<()> {
    ensure!(date.year <= LAST_YEAR, "the workspace has no place for years after {LAST_YEAR}");
    date.opening()?;
    let place = workspace.root.join(folder(date));
    ensure!(
        place.symlink_metadata().is_err(),
        "{} is there already, and is left as it is",
        folder(date)
    );

    let title = Page::stored(inputs, date).ok().flatten().and_then(|page| page.title());
    let title = title.as_deref().unwrap_or("Untitled");
    let fill =
        |template| anyhow::Ok(fill(&text::read_file(&workspace.root.join(template))?, date, title));
    let manifest = fill(MANIFEST_TEMPLATE)?;
    ensure_names_the_day(&manifest, date).context(MANIFEST_TEMPLATE)?;

    let staging = workspace.staging_folder()?;
    let draft = staging.path().join("day");
    store::create(&draft.join("Cargo.toml"), manifest)?;
    store::create(&draft.join("src/lib.rs"), fill(SOURCE_TEMPLATE)?)?;
    move_in(workspace, &draft, &place)?;
    workspace.register([workspace.days.as_slice(), &[date]].concat())?;
    workspace.update_lock_file();
    // A closed pipe must not keep the input from being fetched.
    let _ = print(format_args!("Made {}/src/lib.rs", folder(date)));
    Ok(())
}

fn fill(template: &str, date: Date, title: &str) -> String {
    template
        .replace("{{year}}", &date.year.to_string())
        .replace("{{day}}", &date.day.to_string())
        .replace("{{padded_day}}", &format!("{:02}", date.day))
        // The title is the site's text, so it goes in last, and as a string literal.
        .replace("{{title}}", &format!("{title:?}"))
}

fn ensure_names_the_day(manifest: &str, date: Date) -> Result<()> {
    let manifest: DocumentMut = manifest.parse()?;
    let name = manifest.get("package").and_then(|package| package.get("name")?.as_str());
    ensure!(name == Some(&package(date)), "the package must be named {}", package(date));
    Ok(())
}

/// Only cargo can judge an edited template's manifest, and only in place. One that it refuses is
/// moved out again.
fn move_in(workspace: &Workspace, draft: &Path, place: &Path) -> Result<()> {
    let year = place.parent().unwrap_or(place);
    fs::create_dir_all(year)
        .and_then(|()| fs::rename(draft, place))
        .with_context(|| format!("cannot make {}", place.display()))?;
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let check = || {
        let output = workspace.cargo().args(arguments).output().context("cannot start cargo")?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "cargo refuses {MANIFEST_TEMPLATE}:\n{}",
            complaint.trim()
        );
        Ok(())
    };
    check().or_else(|refusal| {
        fs::rename(place, draft)
            .with_context(|| format!("{refusal}\nDelete {}", place.display()))?;
        Err(refusal)
    })
}
