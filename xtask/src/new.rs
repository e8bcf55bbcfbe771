//! `new`: a day's crate from the template.

use std::process::ExitCode;

use advent_cli::private::{Globals, UNTITLED, fetch_missing, note, print, site};
use advent_site::Page;
use advent_store::{Date, Inputs, calendar, text};
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use toml_edit::{DocumentMut, Item, value};

use crate::day_crate::{DayCrate, Home};
use crate::install::{Draft, Files, install};
use crate::workspace::Workspace;

/// Each file of the template comes from the first of these that has it.
const TEMPLATE_FOLDERS: [&str; 2] = ["mine/template", "xtask/template"];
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
    /// Make it in mine/, even if no day of that date is shipped
    #[arg(long)]
    mine: bool,
    /// Do not fetch the input
    #[arg(long)]
    offline: bool,
}

impl New {
    pub fn execute(&self, workspace: &mut Workspace, globals: &Globals) -> Result<ExitCode> {
        let inputs = globals.locate_inputs()?;
        let date = match self.year.zip(self.day) {
            Some((year, day)) => Date { year, day },
            None => calendar::today(site(inputs.account())?.clock().now()?)?,
        };
        let day = if self.mine { Home::Mine.day(date) } else { place_for(workspace, date) };
        scaffold(workspace, &inputs, day)?;
        if !self.offline {
            fetch_missing(&inputs, &[date]);
        }
        if inputs.input(date).is_none() {
            let Date { year, day } = date;
            note(format_args!(
                "It has no input yet; `cargo xtask fetch {year} {day} --wait` gets it."
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Where the player's day is, or else where it goes: in `mine/` if a shipped one has its place.
pub fn place_for(workspace: &Workspace, date: Date) -> DayCrate {
    let is_taken = workspace.days.contains(&Home::Crates.day(date));
    workspace.own_day(date).unwrap_or(if is_taken { Home::Mine } else { Home::Crates }.day(date))
}

/// Refuses a date that has no puzzle, or no place in the workspace.
pub fn ensure_possible(date: Date) -> Result<()> {
    ensure!(date.year <= LAST_YEAR, "the workspace has no place for years after {LAST_YEAR}");
    date.opening().map(drop)
}

/// The puzzle's name, as far as it is known, as a Rust string literal.
pub fn title_literal(inputs: &Inputs, date: Date) -> String {
    let title = Page::stored(inputs, date).ok().flatten().and_then(|page| page.title());
    format!("{:?}", title.as_deref().unwrap_or(UNTITLED))
}

/// Makes and registers the crate.
pub fn scaffold(workspace: &mut Workspace, inputs: &Inputs, day: DayCrate) -> Result<()> {
    ensure_possible(day.date)?;
    let title = title_literal(inputs, day.date);
    let template = |name: &str| {
        let [own, shipped] = TEMPLATE_FOLDERS.map(|it| workspace.root.join(it).join(name));
        let path = if own.exists() { own } else { shipped };
        anyhow::Ok((fill(&text::read_file(&path)?, day.date, &title), path))
    };
    let (manifest, path) = template("manifest.toml")?;
    let manifest = named(&manifest, day).with_context(|| path.display().to_string())?;
    let files = Files::from([("src/lib.rs".into(), template("day.rs")?.0.into())]);
    install(workspace, day.home, vec![Draft { folder: day.folder(), manifest, files }])?;
    // A closed pipe must not keep the input from being fetched.
    let _ = print(format_args!("Made {day}/src/lib.rs"));
    Ok(())
}

fn fill(template: &str, date: Date, title: &str) -> String {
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

/// One template serves both homes, so the name of either will do in it.
fn named(manifest: &str, day: DayCrate) -> Result<DocumentMut> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let names = [Home::Crates, Home::Mine].map(|home| home.day(day.date).package());
    let name = manifest.get("package").and_then(|it| it.get("name")).and_then(Item::as_str);
    ensure!(names.iter().any(|it| Some(&**it) == name), "the package must be named {}", names[0]);
    manifest["package"]["name"] = value(day.package());
    Ok(manifest)
}
