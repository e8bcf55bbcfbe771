//! A day's picture, a frame at a time.

use advent_grid::Point;
use advent_puzzle::show::Film;
use advent_puzzle::{Error, Part};
use advent_view::{Aim, Projector, Reel};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::job::Loaded;

/// The run that the page is playing.
pub struct Showing {
    job: Loaded,
    part: Part,
    projector: Projector,
}

/// The fields of [`Aim`].
#[derive(Deserialize)]
pub struct FrameRequest {
    frame: u64,
    stride: u64,
    window: [i64; 2],
    zoom: u8,
    centre: [f64; 2],
}

impl Showing {
    pub fn new(job: Loaded, part: Part) -> Result<Self, Fault> {
        let projector = with_reel(&job, part, Projector::new)?;
        Ok(Self { job, part, projector })
    }

    pub fn frames(&self) -> u64 {
        self.projector.frames()
    }

    pub fn draw(&mut self, request: &FrameRequest, pixels: &mut Vec<u8>) -> Result<Value, Fault> {
        let &FrameRequest { frame, stride, window: [width, height], zoom, centre } = request;
        let aim = Aim { frame, stride, window: Point::new(width, height), zoom, centre };
        let shot = with_reel(&self.job, self.part, |reel| self.projector.shoot(reel, aim))?;
        let label = |(at, text): &(Point, String)| json!({ "x": at.x, "y": at.y, "text": text });
        *pixels = shot.rgba;
        Ok(json!({
            "size": [shot.size.x, shot.size.y],
            "whole": [shot.whole.x, shot.whole.y],
            "canZoomIn": shot.can_zoom_in,
            "labels": shot.labels.iter().map(label).collect::<Value>(),
            "caption": shot.caption,
        }))
    }
}

fn with_reel<T>(
    Loaded { day, input, settings }: &Loaded,
    part: Part,
    work: impl FnOnce(&Reel) -> anyhow::Result<T>,
) -> Result<T, Fault> {
    let frames = day.frames().ok_or(Fault::new("this day has no picture"))?;
    let script = |film: &mut Film| frames(&input.text, part, film);
    settings.during(day, || work(&Reel::new(&script))).map_err(|failure| {
        let of_the_day = failure.downcast_ref::<Error>();
        of_the_day.map_or_else(|| Fault::new(&failure), |error| Fault::in_input(error, input))
    })
}
