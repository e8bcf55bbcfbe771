//! The end of a day's run, for its tests to compare with the answer.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::{Colour, Film, Picture};
use crate::{Day, Part};

/// A frame that has been drawn and kept.
pub struct Still {
    /// Its step.
    pub step: u64,
    /// Its count, as the caption has it.
    pub count: String,
    /// Its picture.
    pub picture: Picture,
}

impl Still {
    /// How many cells of the grids and marks end up with this colour.
    pub fn cells(&self, colour: Colour) -> usize {
        let mut total = 0;
        for panel in &self.picture.panels {
            let marks: HashMap<_, _> = panel.marks.iter().copied().collect();
            total += marks.values().filter(|&&mark| mark == colour).count();
            if let Some(grid) = &panel.grid {
                let under = marks.keys().filter(|&&point| grid.get(point) == Some(&colour));
                total +=
                    grid.cells().iter().filter(|&&cell| cell == colour).count() - under.count();
            }
        }
        total
    }
}

/// The last frame that a day shows for an input.
///
/// # Panics
/// If the day fails, offers no frame, or offers its steps out of order.
pub fn last_frame(day: &Day, input: &str, part: Part) -> Still {
    let frames = day.frames().expect("the day has a `show` key");
    let script = |film: &mut Film| frames(input, part, film);
    let mut last_step = 0;
    Film::record(&script, &mut |frame| {
        assert!(frame.step >= last_step, "step {} comes after {last_step}", frame.step);
        last_step = frame.step;
        ControlFlow::Continue(())
    })
    .expect("the day shows this input");

    let mut still = None;
    Film::record(&script, &mut |frame| {
        if frame.step == last_step && !frame.is_partial {
            let count = frame.count.to_string();
            still = Some(Still { step: frame.step, count, picture: frame.picture() });
        }
        ControlFlow::Continue(())
    })
    .expect("the day shows this input again");
    still.expect("the last step has a whole frame")
}
