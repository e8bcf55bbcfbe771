//! A run, and which of its frames are wanted.

use std::io::Write;
use std::ops::{ControlFlow, RangeInclusive};

use advent_puzzle::show::{Film, Frame, Script};
use anyhow::{Result, bail, ensure};

use crate::Palette;
use crate::extent::Extent;

/// The most frames that a run may offer, so that counting an endless one ends.
const MOST_FRAMES: u64 = 100_000_000;

/// A run, with the choices of how to show it.
///
/// An error of the script comes back as an [`advent_puzzle::Error`] inside the `anyhow` one.
#[non_exhaustive]
pub struct Reel<'a> {
    script: Script<'a>,
    /// The steps to show. All, by default.
    pub steps: RangeInclusive<u64>,
    /// Sample the run down to this many frames, evenly and with the last. By default counts have
    /// every step, and a GIF has at most 400 frames, or 4,000 if some are partial. The player can
    /// always reach every frame.
    pub most_frames: Option<u64>,
    /// The room for an image's cells, in pixels each way, from 16 to 4,096. By default 960.
    pub size: u16,
    /// The colours.
    pub palette: Palette,
    /// Is told the stage of the work, and how many frames are done of how many.
    pub progress: &'a dyn Fn(&'static str, u64, u64),
}

/// Some of the frames within a reel's steps, evenly spread.
#[derive(Clone, Copy)]
pub(crate) struct Selection {
    /// Whether any of the offered frames is partial.
    pub has_partial: bool,
    pub offered: u64,
    pub chosen: u64,
}

impl Selection {
    pub fn at_most(self, frames: u64) -> Self {
        Self { chosen: frames.clamp(1, self.offered), ..self }
    }

    /// The place among the offered frames of the `nth` chosen one.
    fn index(self, nth: u64) -> u64 {
        (nth * (self.offered - 1)).checked_div(self.chosen - 1).unwrap_or(self.offered - 1)
    }
}

/// A frame's caption, safe to write to a terminal.
pub(crate) fn caption(frame: &Frame) -> String {
    let reorders = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    frame.to_string().replace(|it: char| it.is_control() || reorders(it), "?")
}

impl<'a> Reel<'a> {
    /// The whole of a run, with the default choices.
    pub fn new(script: Script<'a>) -> Self {
        Self {
            script,
            steps: 0..=u64::MAX,
            most_frames: None,
            size: 960,
            palette: Palette::default(),
            progress: &|_, _, _| (),
        }
    }

    /// Writes each step's caption on a line.
    pub fn write_counts(&self, out: &mut dyn Write) -> Result<()> {
        let mut line = |frame: &Frame| Ok(writeln!(out, "{}", caption(frame))?);
        match self.most_frames {
            Some(most) => self.sample("writing", self.count(false)?.at_most(most), &mut line),
            None => self.each(false, &mut |_, frame| line(frame).map(ControlFlow::Continue)),
        }
    }

    /// Runs the script from its start, and hands over the frames within the steps, numbered.
    pub(crate) fn each(
        &self,
        with_partial: bool,
        visit: &mut dyn FnMut(u64, &Frame) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let (mut seen, mut before, mut after, mut failure) = (0, None, None, None);
        Film::record(self.script, &mut |frame| {
            if frame.step > *self.steps.end() {
                after = Some(frame.step);
                return ControlFlow::Break(());
            }
            if frame.step < *self.steps.start() {
                before = Some(frame.step);
            } else if with_partial || !frame.is_partial {
                seen += 1;
                return visit(seen - 1, frame).unwrap_or_else(|error| {
                    failure = Some(error);
                    ControlFlow::Break(())
                });
            }
            ControlFlow::Continue(())
        })?;
        match (seen, before, after) {
            (1.., ..) => failure.map_or(Ok(()), Err),
            (_, Some(before), Some(after)) => {
                bail!(
                    "there is no such step to show: the nearest that have a frame are {before} and {after}"
                )
            }
            (_, Some(last), None) => bail!("there is no such step to show: the last is {last}"),
            (_, None, Some(first)) => bail!("there is no such step to show: the first is {first}"),
            (_, None, None) => bail!("the run has no frames"),
        }
    }

    /// Counts the frames, without drawing any, and chooses them all.
    pub(crate) fn count(&self, with_partial: bool) -> Result<Selection> {
        let (mut offered, mut has_partial) = (0, false);
        self.each(with_partial, &mut |index, frame| {
            ensure!(index < MOST_FRAMES, "the run is over the limit of {MOST_FRAMES} frames");
            offered = index + 1;
            has_partial |= frame.is_partial;
            // In a very long run the steps are quicker than a progress bar.
            if index < 10_000 || index % 256 == 0 {
                (self.progress)("counting", offered, offered);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(Selection { has_partial, offered, chosen: offered })
    }

    /// Hands over the chosen frames.
    pub(crate) fn sample(
        &self,
        stage: &'static str,
        selection: Selection,
        visit: &mut dyn FnMut(&Frame) -> Result<()>,
    ) -> Result<()> {
        let (mut done, mut next) = (0, selection.index(0));
        self.each(selection.has_partial, &mut |index, frame| {
            if index == next {
                visit(frame)?;
                done += 1;
                next = selection.index(done);
                (self.progress)(stage, done, selection.chosen);
            }
            let is_done = done == selection.chosen;
            Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        ensure!(done == selection.chosen, "the run gave fewer frames when it was repeated");
        Ok(())
    }

    /// The room that the chosen frames need between them.
    pub(crate) fn measure(&self, selection: Selection) -> Result<Extent> {
        let mut extent = Extent::default();
        self.sample("measuring", selection, &mut |frame| {
            extent.include(&frame.picture(), &caption(frame))
        })?;
        Ok(extent)
    }
}
