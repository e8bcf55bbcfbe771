//! The command line. Each command is a module, with its arguments and what it does.

pub mod bench;
pub mod compare;
pub mod completions;
pub mod fetch;
pub mod hint;
pub mod init;
pub mod leaderboard;
pub mod life;
pub mod login;
pub mod maze;
pub mod new;
pub mod open;
pub mod play;
pub mod read;
pub mod run;
pub mod run_all;
pub mod sample;
pub mod show;
pub mod stars;
pub mod submit;
pub mod traps;
pub mod verify;
pub mod watch;

use advent_store::Date;
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use self::bench::Bench;
use self::compare::Compare;
use self::completions::Completions;
use self::fetch::Fetch;
use self::hint::ShowHint;
use self::init::Init;
use self::leaderboard::Leaderboard;
use self::life::Life;
use self::login::Login;
use self::maze::Maze;
use self::new::New;
use self::open::Open;
use self::play::Play;
use self::read::Read;
use self::run::Run;
use self::run_all::RunAll;
use self::sample::Sample;
use self::show::Show;
use self::stars::Stars;
use self::submit::Submit;
use self::traps::Traps;
use self::verify::Verify;
use self::watch::Watch;
use crate::args::{Globals, Needs};
use crate::context::Context;
use crate::script::ScriptOptions;
use crate::workshop::ThisProgram;
use crate::workshop::scripts::Scripts;

/// Fetch, run, time, check and submit Advent of Code puzzles.
#[derive(Parser)]
#[command(name = "advent", version)]
pub struct Cli {
    /// The options that every command takes.
    #[command(flatten)]
    pub globals: Globals,
    /// What to do.
    #[command(subcommand)]
    pub task: Task,
}

#[derive(Subcommand)]
pub enum Task {
    #[command(flatten)]
    Shared(Box<Command>),
    /// Make a day's script from your template, and fetch its input
    New(New),
}

/// A command that `advent` and the xtask both have.
#[derive(Subcommand)]
pub enum Command {
    /// Make a folder for your own days in Python, JavaScript, Rust or any other language
    Init(Init),
    /// Play a puzzle: wait for it, fetch it, make your day, show the text and watch
    Play(Play),
    /// Run a day's examples and then its input at each save
    Watch(Watch),
    /// Print answers and times
    Run(Run),
    /// Fetch what is missing, then run and time every day in a table
    RunAll(RunAll),
    /// Compare with the stored answers, for every input of a day
    Verify(Verify),
    /// Check your solver against the shipped one, and find a small input on which they differ
    Compare(Compare),
    /// Get a hint that spoils no more than you ask for
    Hint(ShowHint),
    /// Show the small inputs on which solvers of a day often go wrong
    Traps(Traps),
    /// Time days by running them many times
    Bench(Bench),
    /// Print a generated input
    Sample(Sample),
    /// Run a Life pattern file and print its population
    Life(Life),
    /// Watch a day's simulation, or write it as a GIF or PNG
    Show(Show),
    /// Find a shortest path through a text maze
    Maze(Maze),
    /// Check and store your session cookie, from a hidden prompt or standard input
    Login(Login),
    /// Download the inputs of a day, a year, or every day that has a solver
    Fetch(Fetch),
    /// Show a puzzle, or save one of its examples
    Read(Read),
    /// Send an answer to the site
    Submit(Submit),
    /// Open a puzzle in the browser
    Open(Open),
    /// Show a private leaderboard
    Leaderboard(Leaderboard),
    /// Show your stars and times
    Stars(Stars),
    /// Print a completion script for a shell
    Completions(Completions),
}

impl Command {
    /// The days that the xtask builds for this command.
    pub fn needs(&self) -> Needs {
        match self {
            Self::Run(run) => run.solvers.needs(),
            Self::RunAll(run_all) => run_all.solvers.needs(),
            // `play` and `watch` have their day built at each save.
            Self::Play(_)
            | Self::Watch(_)
            | Self::Init(_)
            | Self::Login(_)
            | Self::Fetch(_)
            | Self::Life(_)
            | Self::Maze(_)
            | Self::Leaderboard(_)
            | Self::Stars(_)
            | Self::Open(_)
            | Self::Completions(_) => Needs::NoDay,
            Self::Read(read) => read.needs(),
            Self::Submit(submit) => submit.needs(),
            Self::Compare(compare) => compare.needs(),
            Self::Verify(verify) => verify.solvers.needs(),
            Self::Bench(bench) => bench.solvers.needs(),
            Self::Hint(hint) => Needs::Shipped(hint.day.date().into()),
            Self::Traps(traps) => Needs::Shipped(traps.day.date().into()),
            Self::Show(show) => Needs::Days(show.day.date().into()),
            Self::Sample(sample) => Needs::Days(sample.day.date().into()),
        }
    }

    /// `--with` and `--reads`, if this is a command that runs a solver.
    pub fn script_options(&self) -> Option<&ScriptOptions> {
        Some(match self {
            Self::Run(run) => &run.solvers.script,
            Self::RunAll(run_all) => &run_all.solvers.script,
            Self::Verify(verify) => &verify.solvers.script,
            Self::Bench(bench) => &bench.solvers.script,
            Self::Compare(compare) => &compare.script,
            Self::Submit(submit) => &submit.script,
            Self::Play(play) => &play.watching.script,
            Self::Watch(watch) => &watch.watching.script,
            _ => return None,
        })
    }

    /// Runs a command that needs [`Needs::NoDay`], as if `dates` were compiled in.
    pub fn execute_without_days(&self, dates: &[Date], globals: Globals) -> Result<bool> {
        self.execute(&Context::without_days(dates, globals)?)
    }

    /// Gives `false` for a failure that the command has already reported.
    pub(crate) fn execute(&self, context: &Context) -> Result<bool> {
        let globals = &context.globals;
        match self {
            Self::Init(init) => init.execute(),
            Self::Play(play) => {
                play.execute(&mut Scripts::require(globals)?, &ThisProgram::build, globals)
            }
            Self::Watch(watch) => {
                watch.execute(&Scripts::require(globals)?, &ThisProgram::build, globals)
            }
            Self::Run(run) => run.execute(context),
            Self::RunAll(run_all) => run_all.execute(context),
            Self::Completions(completions) => completions.execute(Cli::command()),
            Self::Verify(verify) => verify.execute(context),
            Self::Bench(bench) => bench.execute(context),
            Self::Sample(sample) => sample.execute(context),
            Self::Compare(compare) => compare.execute(context),
            Self::Hint(hint) => hint.execute(context),
            Self::Traps(traps) => traps.execute(context),
            Self::Life(life) => life.execute(),
            Self::Show(show) => show.execute(context),
            Self::Maze(maze) => maze.execute(),
            Self::Leaderboard(leaderboard) => leaderboard.execute(context.inputs.account()),
            Self::Open(open) => open.execute(context.inputs.account()),
            Self::Stars(stars) => stars.execute(context.inputs.account()),
            Self::Login(login) => login.execute(context.inputs.account()),
            Self::Fetch(fetch) => fetch.execute(context),
            Self::Read(read) => read.execute(context),
            Self::Submit(submit) => submit.execute(context),
        }
    }
}
