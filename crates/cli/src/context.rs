//! What every command is given: the days, the inputs folder and the site.

use std::collections::BTreeSet;

use advent_puzzle::Day;
use advent_run::lesson::Lesson;
use advent_site::Site;
use advent_store::{Account, Date, Inputs, calendar};
use anyhow::{Context as _, Result, anyhow, bail, ensure};

use crate::args::{Globals, Selection, Solvers, params};
use crate::running::chosen_day::{ChosenDay, date_of};
use crate::running::input::{Input, Source};
use crate::running::report::Report;
use crate::screen::terminal::{note, plain, warn};
use crate::script::{Project, ScriptOptions, pattern};

pub struct Context {
    shipped: Vec<&'static Day>,
    mine: Vec<&'static Day>,
    pub globals: Globals,
    /// Every day that has a solver, whether or not it is compiled in.
    pub dates: Vec<Date>,
    pub inputs: Inputs,
    /// The solvers of `--with` or `advent.toml`. A fault there stops only a command that needs them.
    project: Result<Option<Project>>,
}

/// The site as `account` sees it, with its warnings on standard error.
pub fn site(account: &Account) -> Result<Site> {
    Site::from_environment(account.clone(), |message| warn(message))
}

impl Context {
    pub fn new(shipped: &[&'static Day], mine: &[&'static Day], globals: Globals) -> Result<Self> {
        let mine = if globals.shipped { &[] } else { mine };
        let mut dates: Vec<_> = shipped.iter().chain(mine).copied().map(date_of).collect();
        dates.sort();
        dates.dedup();
        let inputs = globals.locate_inputs()?;
        let project = project(&globals);
        Ok(Self { shipped: shipped.to_vec(), mine: mine.to_vec(), globals, dates, inputs, project })
    }

    /// For the xtask, which has no day compiled in and knows `dates` from their folders.
    pub fn without_days(dates: &[Date], globals: Globals) -> Result<Self> {
        Ok(Self { dates: dates.to_vec(), ..Self::new(&[], &[], globals)? })
    }

    /// The player's solvers in another language, if there are any.
    pub fn project(&self) -> Result<Option<&Project>> {
        self.project.as_ref().map(Option::as_ref).map_err(|fault| anyhow!("{fault:#}"))
    }

    /// The days that a command on many days runs. With `--mine` or `--with` none is a shipped one.
    pub fn solvers(&self, Solvers { days, mine, script }: &Solvers) -> Result<Vec<ChosenDay>> {
        if !mine && script.with.is_none() {
            return self.select(*days);
        }
        let own = self.own_days(*days)?;
        let is_any = !own.is_empty() || !self.globals.broken.is_empty();
        ensure!(is_any, "you have no solver for these days; `new YEAR DAY` starts one");
        Ok(own)
    }

    /// Those of the selected days that the player wrote. There may be none.
    pub fn own_days(&self, selection: Selection) -> Result<Vec<ChosenDay>> {
        let mut days = self.chosen(selection)?;
        let is_typed = self.globals.script.with.is_some();
        days.retain(|day| if is_typed { day.script.is_some() } else { !self.is_shipped(day) });
        Ok(days)
    }

    /// For each selected day the player's script, else their day in `mine/`, else the shipped one.
    fn chosen(&self, selection: Selection) -> Result<Vec<ChosenDay>> {
        let (project, scripted) = (self.project()?, self.scripted(selection)?);
        let mut dates: BTreeSet<_> = self.dates.iter().chain(&scripted).copied().collect();
        dates.retain(|date| selection.covers(*date) && !self.globals.broken.contains(date));
        let choose = |date| {
            let shipped = find(&self.shipped, date);
            match project.filter(|_| scripted.contains(&date)) {
                Some(project) => ChosenDay::of_script(project, date, shipped, &self.inputs),
                None => ChosenDay::choose(find(&self.mine, date), shipped, &self.inputs),
            }
        };
        Ok(dates.into_iter().filter_map(choose).collect())
    }

    /// The selected days that have a script.
    fn scripted(&self, selection: Selection) -> Result<Vec<Date>> {
        let Some(project) = self.project()? else { return Ok(Vec::new()) };
        let is_typed = self.globals.script.with.is_some();
        if let Some(date) = selection.date() {
            return Ok(Vec::from_iter((is_typed || project.has(date)).then_some(date)));
        }
        ensure!(
            !is_typed || pattern::names_a_day(&project.solver),
            "--with needs a day, or {{day}} or {{dd}} in its command"
        );
        ensure!(
            selection.year.is_some() || project.tells_years_apart(),
            "name a year, as nothing tells which year your solvers are for; {{year}} in their \
             path would, and so would `year` in advent.toml"
        );
        Ok(project.dates().filter(|&date| selection.covers(date)).collect())
    }

    /// The selected days. There is at least one, unless they are all broken.
    pub fn select(&self, selection: Selection) -> Result<Vec<ChosenDay>> {
        let (days, broken) = (self.chosen(selection)?, &self.globals.broken);
        match (selection.date(), selection.year) {
            _ if !days.is_empty() || !broken.is_empty() => Ok(days),
            (Some(date), _) => bail!("there is no solver for {date}"),
            (None, Some(year)) => bail!("there is no solver for any day of {year}"),
            (None, None) => bail!("there are no days to run"),
        }
    }

    pub fn day(&self, date: Date) -> Result<ChosenDay> {
        self.select(date.into())?.pop().with_context(|| format!("{date} does not compile"))
    }

    /// The shipped day, whether or not the player has one too.
    pub fn shipped_day(&self, date: Date) -> Option<ChosenDay> {
        ChosenDay::choose(None, find(&self.shipped, date), &self.inputs)
    }

    /// The shipped day's lesson.
    pub fn lesson(&self, date: Date) -> Result<Lesson> {
        let lesson = find(&self.shipped, date).map(Lesson::of).transpose()?.flatten();
        lesson.with_context(|| format!("{date} has no lesson, so it has no hints or traps"))
    }

    /// The day if it has what a command `needs`, else the shipped one.
    pub fn day_or_shipped(&self, date: Date, needs: fn(&Day) -> bool) -> Result<ChosenDay> {
        match self.day(date) {
            Ok(day) if needs(&day) => Ok(day),
            lacking => self.shipped_day(date).map_or(lacking, Ok),
        }
    }

    /// Whether the player did not write `day`, in `mine/` or beside the shipped days.
    pub fn is_shipped(&self, day: &ChosenDay) -> bool {
        // Every shipped day has a generator. An installed `advent` has nothing else to go by.
        !day.is_mine && day.has_sample() && !self.globals.own.contains(&date_of(day))
    }

    /// Whether `day`'s answers would spoil a puzzle of a year that the player is solving.
    pub fn would_spoil(&self, day: &ChosenDay, source: &Source) -> bool {
        let listed = self.globals.own.iter().chain(&self.globals.in_mine).copied();
        let mut own = self.mine.iter().copied().map(date_of).chain(listed);
        let has_script =
            |project: &Project| calendar::days_of(day.year()).any(|it| project.has(it));
        !self.globals.shipped
            && self.is_shipped(day)
            && *source != Source::Sample
            && (own.any(|date| date.year == day.year())
                || self.project().map_or(true, |it| it.is_some_and(has_script)))
    }

    /// Whether that is so, and `input` is the player's own, from any file, with a star still to win.
    pub fn must_hide(&self, day: &ChosenDay, input: &Input) -> bool {
        let date = date_of(day);
        self.would_spoil(day, &input.source)
            && self.inputs.is_own_input(date, input.text())
            && !matches!(self.inputs.unwon_part(date), Ok(None))
    }

    /// Names the day's parameters, if what has failed is a stored example.
    pub fn remind_of_params(&self, day: &ChosenDay, source: &Source) {
        let examples = self.inputs.further_inputs(date_of(day)).unwrap_or_default();
        let example = source.file().filter(|file| examples.iter().any(|it| it == file));
        if let Some(reminder) = example.and_then(|example| params::reminder(day, example)) {
            note(format_args!("tip: {}", plain(reminder)));
        }
    }

    /// A failed report for each selected day that does not compile.
    pub fn broken_days(&self) -> impl Iterator<Item = Report> {
        self.globals.broken.iter().map(|&date| {
            let source = self.inputs.input(date).map_or(Source::Missing, Source::File);
            Report::failed(date, &source, "the day does not compile")
        })
    }

    /// Reports the days that do not compile, and says whether there are none.
    pub fn report_broken_days(&self, json: bool) -> Result<bool> {
        for report in self.broken_days() {
            if json {
                report.print_json()?;
            }
            report.print_errors();
        }
        Ok(self.globals.broken.is_empty())
    }
}

/// `--with`, else `advent.toml` unless the shipped days are asked for.
pub fn project(globals: &Globals) -> Result<Option<Project>> {
    let ScriptOptions { with, reads } = &globals.script;
    let project = match with {
        Some(command) => Some(Project::of_command(command)?),
        None if globals.shipped => None,
        None => Project::find()?,
    };
    ensure!(
        project.is_some() || reads.is_none(),
        "--reads needs a solver from --with or advent.toml"
    );
    Ok(project.map(|project| Project { reads: reads.clone().or(project.reads), ..project }))
}

fn find(days: &[&'static Day], date: Date) -> Option<&'static Day> {
    days.iter().copied().find(|day| date_of(day) == date)
}
