//! The frames of a run, on their way from a day to a viewer.

use std::fmt::{self, Display};
use std::ops::ControlFlow;

use super::Picture;
use crate::{Error, Result};

/// A whole run. A viewer may call it many times, and it offers the same frames each time.
pub type Script<'a> = &'a dyn Fn(&mut Film) -> Result<()>;

/// What a day offers its frames to, in the order of their steps.
pub struct Film<'a> {
    viewer: &'a mut dyn FnMut(&Frame) -> ControlFlow<()>,
    step_name: &'static str,
    count_name: &'static str,
    is_stopped: bool,
}

/// One moment of a run. It displays as its caption, such as `Day 7: 412 green tiles`.
pub struct Frame<'a> {
    /// The step that it shows.
    pub step: u64,
    /// The figure that the day follows.
    pub count: &'a dyn Display,
    /// Whether the step is still under way.
    pub is_partial: bool,
    step_name: &'static str,
    count_name: &'static str,
    draw: &'a dyn Fn() -> Picture,
}

impl Film<'_> {
    /// Runs `script`, and hands each frame to `viewer` until that breaks off.
    pub fn record(script: Script, viewer: &mut dyn FnMut(&Frame) -> ControlFlow<()>) -> Result<()> {
        let mut film = Film { viewer, step_name: "Step", count_name: "cell(s)", is_stopped: false };
        let outcome = script(&mut film);
        if film.is_stopped { Ok(()) } else { outcome }
    }

    /// Sets what the frames from here on call a step, and what they count. In `green tile(s)`,
    /// the `(s)` follows the count.
    pub fn captions(&mut self, step: &'static str, count: &'static str) {
        (self.step_name, self.count_name) = (step, count);
    }

    /// Offers the state at the end of a step. Steps may be left out.
    ///
    /// An error means that the viewer has seen enough: pass it on with `?`.
    pub fn frame(
        &mut self,
        step: u64,
        count: impl Display,
        draw: impl Fn() -> Picture,
    ) -> Result<()> {
        self.offer(step, &count, false, &draw)
    }

    /// Like [`Film::frame`], for a moment within a step. Animations show it; counts leave it out.
    pub fn partial_frame(
        &mut self,
        step: u64,
        count: impl Display,
        draw: impl Fn() -> Picture,
    ) -> Result<()> {
        self.offer(step, &count, true, &draw)
    }

    fn offer(
        &mut self,
        step: u64,
        count: &dyn Display,
        is_partial: bool,
        draw: &dyn Fn() -> Picture,
    ) -> Result<()> {
        let Self { step_name, count_name, .. } = *self;
        let frame = Frame { step, count, is_partial, step_name, count_name, draw };
        self.is_stopped = self.is_stopped || (self.viewer)(&frame).is_break();
        if self.is_stopped { Err(Error::new("the viewer has seen enough")) } else { Ok(()) }
    }
}

impl Frame<'_> {
    /// Has the day draw this frame.
    pub fn picture(&self) -> Picture {
        (self.draw)()
    }
}

impl Display for Frame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.count.to_string();
        let counted = self.count_name.replace("(s)", if count == "1" { "" } else { "s" });
        write!(f, "{} {}: {count} {counted}", self.step_name, self.step)
    }
}
