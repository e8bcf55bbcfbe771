//! `new`: a day's crate from the template.

use std::process::ExitCode;

use advent_cli::private::{Globals, Scripts, UNTITLED, Workshop, fill, print, start_day};
use advent_site::Page;
use advent_store::{Date, Inputs, text};
use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use toml_edit::{DocumentMut, InlineTable, Item, table, value};

use crate::day_crate::{DayCrate, Home};
use crate::install::{Draft, Files, install};
use crate::workspace::{Workspace, shipped_description};

/// Each file of the template for an own day comes from the first of these that has it.
const OWN_TEMPLATES: [&str; 2] = ["mine/template", "xtask/template"];
const SHIPPED_TEMPLATE: &str = "xtask/template/shipped";
/// Each file of a template but its manifest, with its path in the crate. An own day has the first.
const SOURCES: [(&str, &str); 4] = [
    ("day.rs", "src/lib.rs"),
    ("sample.rs", "src/sample.rs"),
    ("tests.rs", "src/tests.rs"),
    ("lesson.md", "README.md"),
];
/// The year that keeps coming back to one machine.
const INTCODE_YEAR: u16 = 2019;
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
    /// Make it in mine/. This is the default
    #[arg(long, conflicts_with = "shipped")]
    mine: bool,
    /// Do not fetch the input
    #[arg(long)]
    offline: bool,
}

impl New {
    pub fn execute(&self, workspace: &mut Workspace, globals: &Globals) -> Result<ExitCode> {
        let inputs = globals.locate_inputs()?;
        let date = self.year.zip(self.day).map(|(year, day)| Date { year, day });
        let scripts = if self.mine { None } else { Scripts::find(globals)? };
        start_day(&inputs, date, self.offline, |date| match scripts {
            Some(mut scripts) => scripts.make(date),
            None => scaffold(workspace, &inputs, place_for(workspace, date, globals)),
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Where the player's day is, or else where it goes. With `--shipped`, where Advent's own goes.
pub fn place_for(workspace: &Workspace, date: Date, globals: &Globals) -> DayCrate {
    if globals.shipped {
        return Home::Crates.day(date);
    }
    workspace.own_day(date).unwrap_or(Home::Mine.day(date))
}

/// Refuses a date that has no puzzle, or no place in the workspace.
pub fn ensure_possible(date: Date) -> Result<()> {
    ensure!(date.year <= LAST_YEAR, "the workspace has no place for years after {LAST_YEAR}");
    date.opening().map(drop)
}

/// The puzzle's name, as far as it is known.
fn title(inputs: &Inputs, date: Date) -> String {
    let title = Page::stored(inputs, date).ok().flatten().and_then(|page| page.title());
    title.unwrap_or_else(|| UNTITLED.into())
}

/// The same, as a Rust string literal.
pub fn title_literal(inputs: &Inputs, date: Date) -> String {
    format!("{:?}", title(inputs, date))
}

/// Makes and registers the crate.
pub fn scaffold(workspace: &mut Workspace, inputs: &Inputs, day: DayCrate) -> Result<()> {
    ensure_possible(day.date)?;
    let (folders, sources) = match day.home {
        Home::Crates => ([SHIPPED_TEMPLATE; 2], &SOURCES[..]),
        Home::Mine => (OWN_TEMPLATES, &SOURCES[..1]),
    };
    let literal = title_literal(inputs, day.date);
    let template = |name: &str| {
        let [preferred, usual] = folders.map(|it| workspace.root.join(it).join(name));
        let path = if preferred.exists() { preferred } else { usual };
        anyhow::Ok((fill(&text::read_file(&path)?, day.date, &literal), path))
    };
    let (manifest, path) = template("manifest.toml")?;
    let mut manifest = named(&manifest, day).with_context(|| path.display().to_string())?;
    if day.home == Home::Crates {
        let description = shipped_description(day.date) + &title(inputs, day.date);
        manifest["package"]["description"] = value(description);
    }
    if day.date.year == INTCODE_YEAR {
        add_machines(&mut manifest);
    }
    let source = |&(name, path): &(&str, &str)| Ok((path.into(), template(name)?.0.into()));
    let files = sources.iter().map(source).collect::<Result<Files>>()?;
    install(workspace, day.home, vec![Draft { folder: day.folder(), manifest, files }])?;
    // A closed pipe must not keep the input from being fetched.
    let _ = print(format_args!("Made {day}/src/lib.rs"));
    Ok(())
}

fn add_machines(manifest: &mut DocumentMut) {
    let mut inherited = InlineTable::from_iter([("workspace", true)]);
    inherited.set_dotted(true);
    // Cargo reports a `dependencies` that is no table.
    if let Some(dependencies) =
        manifest.entry("dependencies").or_insert(table()).as_table_like_mut()
    {
        dependencies.entry("advent-machines").or_insert(value(inherited));
        dependencies.sort_values();
    }
}

/// The template may have the name for either home.
fn named(manifest: &str, day: DayCrate) -> Result<DocumentMut> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let names = [Home::Crates, Home::Mine].map(|home| home.day(day.date).package());
    let name = manifest.get("package").and_then(|it| it.get("name")).and_then(Item::as_str);
    ensure!(names.iter().any(|it| Some(&**it) == name), "the package must be named {}", names[0]);
    manifest["package"]["name"] = value(day.package());
    Ok(manifest)
}
