//! `cargo aoc`: cargo-aoc's command line, for one day of the workspace.

use std::path::PathBuf;
use std::process::ExitCode;

use advent_cli::private::{
    Fetch, Globals, Invocation, Needs, Overrides, Selection, browse, day_here, exit_code,
    fetch_missing, log_in, note, part, plain, print, site,
};
use advent_store::clock::Moment;
use advent_store::{Account, Cookie, Date, Inputs, calendar};
use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};

use crate::builder::target_folder;
use crate::day_crate::DayCrate;
use crate::forward::{Advent, Purpose};
use crate::new::{place_for, scaffold};
use crate::workspace::Workspace;

#[derive(Args)]
#[command(version, display_name = "cargo aoc", mut_arg("assignments", |set| set.global(true)))]
pub struct Aoc {
    /// The year [default: that of the folder you are in, else the newest that fits]
    #[arg(short, long, global = true)]
    year: Option<u16>,
    /// The day, as `5` or `day5` [default: that of the folder you are in, else your newest, else the newest]
    #[arg(short, long, global = true, value_parser = day)]
    day: Option<u8>,
    /// This part alone, as `1` or `part1`
    #[arg(short, long, global = true, value_parser = |text: &str| part(text).map(|part| part.to_string()))]
    part: Option<String>,
    /// Read this file, or standard input for `-` [default: your input, else a sample]
    #[arg(short, long, global = true, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Build with debug information, for a profiler
    #[arg(long, global = true)]
    profile: bool,
    /// First make the day's crate from the template [default day: today]
    #[arg(short, long)]
    generate: bool,
    /// Do not fetch a missing input
    #[arg(long, global = true)]
    offline: bool,
    #[command(flatten)]
    overrides: Overrides,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Time each of the day's solvers
    Bench {
        /// Also time the generator. It is always timed, as the column `Parse`
        #[arg(short, long)]
        generator: bool,
        /// Open a chart of the times in the browser
        #[arg(short, long)]
        open: bool,
        /// First make the day's crate from the template
        #[arg(long)]
        generate: bool,
    },
    /// Download a day's input [default day: that of the folder you are in, else today]
    Input {
        /// Every open day of the year
        #[arg(short, long)]
        all: bool,
        /// Also make the day's crate from the template [default day: today]
        #[arg(short, long)]
        generate: bool,
    },
    /// Check and store a session cookie, or say where the one in use comes from
    Credentials {
        /// The cookie. `cargo xtask login` keeps it out of the shell's history
        token: Option<String>,
    },
}

impl Aoc {
    pub fn execute(
        &self,
        workspace: &mut Workspace,
        globals: &Globals,
        purpose: Purpose,
    ) -> Result<ExitCode> {
        let inputs = globals.locate_inputs()?;
        match &self.action {
            None | Some(Action::Bench { .. }) => self.forward(workspace, &inputs, globals, purpose),
            Some(Action::Input { all, .. }) => {
                ensure!(!self.offline, "`input` downloads, which --offline forbids");
                Ok(exit_code(self.download(workspace, &inputs, globals, *all)))
            }
            Some(Action::Credentials { token }) => {
                credentials(inputs.account(), token.as_deref()).map(|()| ExitCode::SUCCESS)
            }
        }
    }

    pub fn is_timing(&self) -> bool {
        matches!(self.action, Some(Action::Bench { .. }))
    }

    fn generates(&self) -> bool {
        use Action::{Bench, Input};
        self.generate
            || matches!(self.action, Some(Bench { generate, .. } | Input { generate, .. }) if generate)
    }

    fn forward(
        &self,
        workspace: &mut Workspace,
        inputs: &Inputs,
        globals: &Globals,
        purpose: Purpose,
    ) -> Result<ExitCode> {
        let date = if self.generates() {
            let date = self.calendar_day(workspace, site(inputs.account())?.clock().now()?)?;
            generate(workspace, inputs, place_for(workspace, date, globals))?;
            date
        } else {
            workspace.nearest_day(Selection { year: self.year, day: self.day }, globals)?.date
        };
        if !self.offline && self.input.is_none() {
            fetch_missing(inputs, &[date]);
        }
        let purpose = if self.profile { Purpose::Profiling } else { purpose };
        let advent = Advent::build(workspace, &Needs::Days(date.into()), globals, purpose)?;
        if self.profile {
            note(format_args!(
                "For a profiler: {} bench {} {}",
                advent.path().display(),
                date.year,
                date.day
            ));
        }
        let opens = matches!(self.action, Some(Action::Bench { open: true, .. }));
        let report = opens.then_some(target_folder(&workspace.root)?.join("bench-report"));
        let invocation =
            Invocation::new(if self.is_timing() { "bench" } else { "run" }, date, globals)
                .flag("all-solvers", true)
                .option("part", &self.part)
                .option("input", &self.input)
                .option("report", &report)
                .overrides(&self.overrides);
        let status = advent.run(invocation.into_arguments())?;
        if let Some(chart) = report.map(|folder| folder.join("times.svg"))
            && status == ExitCode::SUCCESS
        {
            note(format_args!("The chart is {}", plain(chart.display())));
            browse(chart)?;
        }
        Ok(status)
    }

    /// `cargo aoc input`.
    fn download(
        &self,
        workspace: &mut Workspace,
        inputs: &Inputs,
        globals: &Globals,
        all: bool,
    ) -> Result<bool> {
        let now = site(inputs.account())?.clock().now()?;
        let days = if all {
            Selection { year: Some(self.calendar_year(workspace, now)), day: None }
        } else {
            self.calendar_day(workspace, now)?.into()
        };
        if self.generates() {
            let year = calendar::days_of(self.calendar_year(workspace, now));
            for date in year.filter(|&date| days.covers(date) && (!all || date.is_open(now))) {
                generate(workspace, inputs, place_for(workspace, date, globals))?;
            }
        }
        Fetch::from(days).fetch(inputs, &workspace.dates())
    }

    /// The year of a puzzle that need not have a crate: the flag's, the folder's or the latest.
    fn calendar_year(&self, workspace: &Workspace, now: Moment) -> u16 {
        self.year.or_else(|| workspace.year_here()).unwrap_or_else(|| calendar::latest_year(now))
    }

    /// A puzzle that need not have a crate: the flag's, the folder's or today's.
    fn calendar_day(&self, workspace: &Workspace, now: Moment) -> Result<Date> {
        let year = self.calendar_year(workspace, now);
        let here = day_here().filter(|_| !self.generates());
        let implied =
            [here, calendar::today(now).ok()].into_iter().flatten().find(|it| it.year == year);
        let day = self.day.or(implied.map(|date| date.day));
        Ok(Date {
            year,
            day: day
                .with_context(|| format!("no puzzle of {year} opened today; name a day with -d"))?,
        })
    }
}

fn generate(workspace: &mut Workspace, inputs: &Inputs, day: DayCrate) -> Result<()> {
    if workspace.days.contains(&day) {
        note(format_args!("{day} is there already, and is left as it is"));
        return Ok(());
    }
    scaffold(workspace, inputs, day)
}

/// `cargo aoc credentials`. Unlike cargo-aoc, it never shows the cookie.
fn credentials(account: &Account, token: Option<&str>) -> Result<()> {
    if let Some(token) = token {
        return log_in(account, &Cookie::parse(token, "the command line")?);
    }
    let cookie = Cookie::find(account)?
        .context("there is no session cookie; `cargo xtask login` stores one")?;
    Ok(print(format_args!("The cookie comes from {}", plain(cookie.origin())))?)
}

fn day(text: &str) -> Result<u8, &'static str> {
    let number = text.strip_prefix("day").unwrap_or(text).parse().ok();
    number.filter(|day| (1..=25).contains(day)).ok_or("a day is from 1 to 25")
}
