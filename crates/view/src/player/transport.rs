//! Which frame is wanted, and when the next one is.

use std::fmt;
use std::time::{Duration, Instant};

/// Above this many frames a second, frames are left out.
const MOST_DRAWS_A_SECOND: f64 = 30.0;

pub struct Transport {
    pub wanted: u64,
    last: u64,
    is_paused: bool,
    frames_a_second: f64,
    /// When the wanted frame became so.
    since: Instant,
}

impl Transport {
    pub fn new(frames: u64) -> Self {
        // About ten seconds in all where the eye can follow that, and never much over a minute.
        let frames_a_second = (frames / 10).clamp(2, 16).max(frames / 60) as f64;
        Self {
            wanted: 0,
            last: frames - 1,
            is_paused: false,
            frames_a_second,
            since: Instant::now(),
        }
    }

    /// Pauses, goes on, or at the end starts again.
    pub fn toggle(&mut self) {
        if self.wanted == self.last {
            (self.wanted, self.is_paused) = (0, false);
        } else {
            self.is_paused = !self.is_paused;
        }
        self.since = Instant::now();
    }

    /// Pauses and moves, at most to either end.
    pub fn step(&mut self, frames: i64) {
        self.is_paused = true;
        self.wanted = self.wanted.saturating_add_signed(frames).min(self.last);
    }

    pub fn change_speed(&mut self, factor: f64) {
        let fastest = (self.last as f64).max(MOST_DRAWS_A_SECOND);
        let speed = self.frames_a_second * factor;
        if (0.25..=2.0 * fastest).contains(&speed) {
            self.frames_a_second = speed;
        }
    }

    /// How long the wanted frame has yet to stay.
    pub fn time_left(&self) -> Duration {
        if self.is_paused || self.wanted == self.last {
            return Duration::from_hours(1);
        }
        let stay = Duration::from_secs_f64(self.stride() / self.frames_a_second);
        stay.saturating_sub(self.since.elapsed())
    }

    pub fn advance_if_due(&mut self) {
        if self.time_left().is_zero() {
            self.wanted = self.last.min(self.wanted + self.stride() as u64);
            self.since = Instant::now();
        }
    }

    fn stride(&self) -> f64 {
        (self.frames_a_second / MOST_DRAWS_A_SECOND).ceil()
    }
}

impl fmt::Display for Transport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = match self.is_paused {
            _ if self.wanted == self.last => "the end",
            true => "paused",
            false => "playing",
        };
        write!(f, "{state}, {} frames/s", (self.frames_a_second * 100.0).round() / 100.0)
    }
}
