//! The options that `show`, `life` and `maze` share, and where their frames go.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use advent_puzzle::show::Script;
use advent_store::file;
use advent_view::{Palette, Reel};
use anyhow::{Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};

use crate::screen::terminal::progress;

/// What to make of a run's frames.
#[derive(Args)]
pub struct Viewing {
    /// Write an animation to FILE.gif, or one frame to FILE.png
    #[arg(long, value_name = "FILE", value_parser = path_ending_in(&["gif", "png"]))]
    out: Option<PathBuf>,
    /// Print a line a step
    #[arg(long, conflicts_with = "out")]
    counts: bool,
    /// Show only this step, or the steps `A..B` with both ends
    #[arg(long, value_name = "N", value_parser = step_range)]
    step: Option<RangeInclusive<u64>>,
    /// Sample a longer run down to this many frames [default: 400 in most GIFs, all counts]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    frames: Option<u64>,
    /// The room for an image's cells, in pixels each way (16 to 4096) [default: 960]
    #[arg(long, value_name = "PIXELS", requires = "out", value_parser = value_parser!(u16).range(16..=4096))]
    size: Option<u16>,
    /// The colours [default: festive]
    #[arg(long, value_name = "NAME")]
    palette: Option<PaletteName>,
}

/// [`Viewing`], for a command that shows its run only when asked to.
#[derive(Args)]
#[command(next_help_heading = "Watching")]
#[command(group = clap::ArgGroup::new("watching").args(["show", "out", "counts"]))]
#[command(group = clap::ArgGroup::new("how").args(["step", "frames", "palette"]).multiple(true).requires("watching"))]
pub struct OptionalViewing {
    /// Play the run in the terminal
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    viewing: Viewing,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaletteName {
    Festive,
    Ocean,
}

impl OptionalViewing {
    /// Shows the run, if any option asks for that.
    pub fn present(&self, script: Script) -> Result<()> {
        let Viewing { out, counts, step, frames, size, palette } = &self.viewing;
        if let Some(path) = self.other_file() {
            let is_bare = step.is_none() && frames.is_none() && size.is_none() && palette.is_none();
            ensure!(is_bare, "{} is not an image, so it takes no options for one", path.display());
        } else if self.show || *counts || out.is_some() {
            self.viewing.present(script)?;
        }
        Ok(())
    }

    /// The `--out` file if it is not an image, for a command that has widened that option.
    pub fn other_file(&self) -> Option<&Path> {
        self.viewing.out.as_deref().filter(|path| !ends_in(path, "gif") && !ends_in(path, "png"))
    }
}

impl Viewing {
    pub fn present(&self, script: Script) -> Result<()> {
        let bar = progress(0);
        let report = |stage: &'static str, done, total| {
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
            if done == 1 {
                bar.set_message(stage);
            }
        };
        let mut reel = Reel::new(script);
        reel.steps = self.step.clone().unwrap_or(reel.steps);
        reel.most_frames = self.frames;
        reel.size = self.size.unwrap_or(reel.size);
        reel.palette = match self.palette {
            None | Some(PaletteName::Festive) => Palette::Festive,
            Some(PaletteName::Ocean) => Palette::Ocean,
        };
        let can_play = io::stdout().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb");
        if self.out.is_none() && (self.counts || !can_play) {
            // No bar: it would be drawn among the lines.
            let mut out = BufWriter::new(io::stdout().lock());
            reel.write_counts(&mut out)?;
            return Ok(out.flush()?);
        }
        reel.progress = &report;
        match &self.out {
            Some(path) if ends_in(path, "gif") => replace_file(path, |out| reel.write_gif(out)),
            Some(path) => replace_file(path, |out| reel.write_png(out)),
            None => reel.play(|| bar.finish_and_clear()),
        }
    }
}

/// Stores what `write` gives once it is whole, so that a run that fails or is interrupted leaves the
/// old file as it was, and nothing beside it.
pub fn replace_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    ensure_replaceable(path)?;
    let mut content = Vec::new();
    write(&mut content)?;
    file::replace(path, content)
}

/// Fails before a long run, and not after it. A missing folder is more likely a slip than a wish.
pub fn ensure_replaceable(path: &Path) -> Result<()> {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    ensure!(folder.is_dir(), "cannot write {}: there is no such folder", path.display());
    file::ensure_writable(path)
}

/// Accepts a path with one of these extensions, in either case.
pub fn path_ending_in(endings: &'static [&str]) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        let is_known = endings.iter().any(|ending| ends_in(&path, ending));
        is_known
            .then_some(path)
            .ok_or_else(|| format!("the name must end in .{}", endings.join(" or .")))
    })
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ending))
}

fn step_range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = match text.split_once("..") {
        None => (text.parse(), text.parse()),
        Some(("", last)) => (Ok(0), last.parse()),
        Some((first, "")) => (first.parse(), Ok(u64::MAX)),
        Some((first, last)) => (first.parse(), last.parse()),
    };
    match (first, last) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a step such as 7, or steps such as 10..20, ..20 or 10.."),
    }
}
