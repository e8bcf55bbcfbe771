//! Any frame of a run as pixels, for a viewer that has a screen and controls of its own.
//!
//! A script cannot be paused, only run again from its start. So each run keeps the wanted frame
//! and some that are likely to be wanted next.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use advent_grid::Point;
use advent_puzzle::show::{Panel, Picture};
use anyhow::{Context, Result, ensure};

use crate::Reel;
use crate::canvas::Canvas;
use crate::extent::{Extent, each};
use crate::layout::{Layout, Zoom};
use crate::paint::paint;
use crate::palette::{Inks, PAGE};
use crate::reel::caption;

/// The frames that are drawn beforehand to find the view. One that sticks out later widens it.
const MEASURED_FRAMES: u64 = 64;
const MOST_KEPT_FRAMES: usize = 256;
const MOST_KEPT_CELLS: usize = 2_000_000;
/// The frames kept from before the wanted one, so that stepping back is quick too.
const KEPT_BEHIND: u64 = 8;
const WIDEST_TILE: i64 = 128;
const LARGEST_WINDOW: i64 = 4096;
/// The room for one character of a label.
const LABEL_LETTER: Point = Point::new(14, 30);

/// What is known of a run between one frame and the next.
pub struct Projector {
    frames: u64,
    extent: Extent,
    inks: Inks,
    kept: BTreeMap<u64, (Picture, String)>,
}

/// Which frame to draw, and which part of it.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// The frame's place in the run, from 0.
    pub frame: u64,
    /// How many frames on the next one will probably be.
    pub stride: u64,
    /// The room for it in pixels, up to 4,096 each way.
    pub window: Point,
    /// How many times to double the size at which everything fits.
    pub zoom: u8,
    /// The point to put in the middle, as shares of the whole picture's width and height.
    pub centre: [f64; 2],
}

/// A drawn frame.
pub struct Shot {
    /// Its size in pixels: the window's, or less where the picture needs less.
    pub size: Point,
    /// The size of the whole picture at this zoom.
    pub whole: Point,
    /// Whether a greater zoom would show it larger.
    pub can_zoom_in: bool,
    /// Four bytes a pixel. What lies around and between the cells is transparent.
    pub rgba: Vec<u8>,
    /// Each panel's label, with the top left corner of its panel.
    pub labels: Vec<(Point, String)>,
    /// The frame's caption.
    pub caption: String,
}

impl Projector {
    /// Counts the frames of `reel`, and finds a view that holds them.
    pub fn new(reel: &Reel) -> Result<Self> {
        let selection = reel.count(true)?.at_most(MEASURED_FRAMES);
        Ok(Self {
            frames: selection.offered,
            extent: reel.measure(selection)?,
            inks: Inks::new(reel.palette),
            kept: BTreeMap::new(),
        })
    }

    /// How many frames the run has.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// Draws a frame of `reel`, which must be the one that this was made from.
    pub fn shoot(&mut self, reel: &Reel, aim: Aim) -> Result<Shot> {
        let fits = |side| (1..=LARGEST_WINDOW).contains(&side);
        ensure!(
            fits(aim.window.x) && fits(aim.window.y),
            "a window's sides are from 1 to {LARGEST_WINDOW} pixels"
        );
        ensure!(aim.frame < self.frames, "the run has only {} frames", self.frames);
        if !self.kept.contains_key(&aim.frame) {
            self.keep_around(reel, aim.frame, aim.stride.max(1))?;
        }
        let kept = self.kept.get(&aim.frame);
        let (picture, caption) = kept.context("the run gave fewer frames when it was repeated")?;
        self.extent.include(picture, caption)?;

        let fitting = Layout::fit_up_to(WIDEST_TILE, self.extent, aim.window, LABEL_LETTER).zoom;
        let zoom = (0..aim.zoom).fold(fitting, |zoom, _| zoom.closer_up_to(WIDEST_TILE));
        let layout = Layout::new(self.extent, zoom, LABEL_LETTER);
        let whole = layout.sheet_size();
        let size = each(whole, aim.window, i64::min);
        let start = |share: f64, whole: i64, shown: i64| {
            -((share * whole as f64) as i64).saturating_sub(shown / 2).clamp(0, whole - shown)
        };
        let [across, down] = aim.centre;
        let origin = Point::new(start(across, whole.x, size.x), start(down, whole.y, size.y));

        let mut canvas = Canvas::new(size);
        paint(&mut canvas, picture, &layout, origin, &self.inks);
        let labelled = picture.panels.iter().filter(|_| layout.label_height > 0);
        let label = |panel: &Panel| (layout.panel(panel.slot, origin).start, panel.label.clone());
        Ok(Shot {
            size,
            whole,
            can_zoom_in: zoom != Zoom::In(WIDEST_TILE),
            rgba: self.rgba(&canvas),
            labels: labelled.map(label).collect(),
            caption: caption.clone(),
        })
    }

    fn keep_around(&mut self, reel: &Reel, wanted: u64, stride: u64) -> Result<()> {
        self.kept.clear();
        let first = wanted.saturating_sub(if stride == 1 { KEPT_BEHIND } else { 0 });
        let mut cells = 0;
        reel.each(true, &mut |index, frame| {
            if index >= first && (index - first).is_multiple_of(stride) {
                let picture = frame.picture();
                cells += picture.panels.iter().map(cells_of).sum::<usize>();
                self.kept.insert(index, (picture, caption(frame)));
            }
            let is_full = cells > MOST_KEPT_CELLS || self.kept.len() >= MOST_KEPT_FRAMES;
            let is_done = is_full && index >= wanted;
            Ok(if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }

    fn rgba(&self, canvas: &Canvas) -> Vec<u8> {
        let mut colours = [[0; 4]; 256];
        for (colour, &[red, green, blue]) in colours.iter_mut().zip(&self.inks.colours) {
            *colour = [red, green, blue, u8::MAX];
        }
        colours[usize::from(PAGE)] = [0; 4];
        let pixels: Vec<_> = canvas.pixels.iter().map(|&ink| colours[usize::from(ink)]).collect();
        pixels.into_flattened()
    }
}

fn cells_of(panel: &Panel) -> usize {
    panel.marks.len() + panel.grid.as_ref().map_or(0, |grid| grid.cells().len())
}

#[cfg(test)]
mod tests {
    use advent_grid::Grid;
    use advent_puzzle::show::{Colour, Film};

    use super::*;

    /// A green cell that goes round and round a row of four red ones.
    fn circling(film: &mut Film) -> advent_puzzle::Result<()> {
        (0..1000).try_for_each(|step| {
            let row = || Picture::grid(Grid::filled(4, 1, Colour::Red));
            film.frame(step, 1, || row().mark(Colour::Green, [Point::new(step as i64 % 4, 0)]))
        })
    }

    fn aim(frame: u64) -> Aim {
        Aim { frame, stride: 1, window: Point::new(4, 4), zoom: 0, centre: [0.5; 2] }
    }

    fn green_pixels(shot: &Shot) -> Vec<usize> {
        let pixels = shot.rgba.chunks(4).enumerate();
        pixels.filter(|(_, pixel)| pixel[1] > pixel[0]).map(|(index, _)| index).collect()
    }

    #[test]
    fn frames_can_be_drawn_in_any_order() -> Result<()> {
        let reel = Reel::new(&circling);
        let mut projector = Projector::new(&reel)?;
        assert_eq!(projector.frames(), 1000);
        for (frame, stride) in [(0, 1), (999, 1), (998, 1), (301, 7), (308, 7), (307, 1)] {
            let shot = projector.shoot(&reel, Aim { stride, ..aim(frame) })?;
            assert_eq!(shot.caption, format!("Step {frame}: 1 cell"));
            assert_eq!(green_pixels(&shot), [frame as usize % 4]);
        }
        assert!(projector.shoot(&reel, aim(1000)).is_err());
        Ok(())
    }

    #[test]
    fn a_zoomed_window_stops_at_the_edges() -> Result<()> {
        let reel = Reel::new(&circling);
        let mut projector = Projector::new(&reel)?;
        let mut look =
            |across| projector.shoot(&reel, Aim { zoom: 1, centre: [across, 0.5], ..aim(3) });
        let (left, right) = (look(-9.0)?, look(9.0)?);
        assert_eq!((right.size, right.whole), (Point::new(4, 2), Point::new(8, 2)));
        assert_eq!((green_pixels(&left), green_pixels(&right)), (vec![], vec![2, 3, 6, 7]));
        Ok(())
    }
}
