//! Which part of the sheet the window shows.

use advent_grid::Point;

use crate::extent::Extent;
use crate::layout::{Layout, Zoom};

/// A label takes a line of text, which is two pixels.
const LABEL_LETTER: Point = Point::new(1, 2);

/// Key presses wait here until the next drawing, when the window's size is known.
#[derive(Default)]
pub struct Camera {
    /// `None` follows the window's size.
    zoom: Option<Zoom>,
    /// From the sheet's centre to the window's, as a share of the sheet, so that zooming keeps it.
    off_centre: [f64; 2],
    zooms_asked: i32,
    pan_asked: Point,
}

impl Camera {
    /// Moves by a quarter of the window.
    pub fn pan(&mut self, direction: Point) {
        self.pan_asked += direction;
    }

    /// Goes closer for 1, and further for -1, but no further than shows everything.
    pub fn zoom(&mut self, change: i32) {
        self.zooms_asked += change;
    }

    /// The layout for a window, and where in that the sheet's corner goes.
    pub fn aim(&mut self, extent: Extent, window: Point) -> (Layout, Point) {
        let at = |zoom: Option<Zoom>| match zoom {
            Some(zoom) => Layout::new(extent, zoom, LABEL_LETTER),
            None => Layout::fit(extent, window, LABEL_LETTER),
        };
        let zooms = std::mem::take(&mut self.zooms_asked);
        for _ in 0..zooms {
            self.zoom = Some(at(self.zoom).zoom.closer());
        }
        for _ in zooms..0 {
            let widest = at(None).panel_size.x;
            let further = self.zoom.map(Zoom::further);
            self.zoom = further.filter(|&zoom| at(Some(zoom)).panel_size.x > widest);
        }
        let layout = at(self.zoom);
        let (sheet, pan) = (layout.sheet_size(), std::mem::take(&mut self.pan_asked));
        let x = slide(&mut self.off_centre[0], pan.x, sheet.x, window.x);
        let y = slide(&mut self.off_centre[1], pan.y, sheet.y, window.y);
        (layout, Point::new(x, y))
    }
}

/// Pans along one axis, stopping at the sheet's edges, and gives where the sheet then starts.
fn slide(off_centre: &mut f64, quarters: i64, sheet: i64, window: i64) -> i64 {
    let (sheet, window) = (sheet as f64, window as f64);
    let play = (sheet - window).max(0.0) / 2.0;
    let pixels = (*off_centre * sheet + quarters as f64 * window / 4.0).clamp(-play, play);
    *off_centre = pixels / sheet;
    ((window - sheet) / 2.0 - pixels).round() as i64
}
