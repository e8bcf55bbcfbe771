//! The board a batch at a time, keeping only the scores that an elf can still stand on.
//!
//! An elf comes round to one of the first ten places, and from each of those it gets to place 23.
//! From there on, both elves follow one trail.

mod trail;

use advent_kernels::simd::{self, *};

use crate::{Board, MOST_DIGITS, MOST_RECIPES, SCORES_READ};

const TRAILHEAD: usize = 23;
const LANES: usize = 64;
/// The most steps in a batch, whose scores should stay in the nearest cache.
const STEPS: usize = 12_288;
/// The scores that are kept from before a batch, for digits that lie across two.
const KEPT: usize = MOST_DIGITS;

pub struct Kitchen {
    /// The scores before the trailhead, and then those on the trail, followed by spare room.
    trail: Vec<u8>,
    trail_length: usize,
    /// Places in `trail`.
    elves: [usize; 2],
    /// The latest scores, followed by spare room.
    window: Vec<u8>,
    window_length: usize,
    /// Where on the board the window begins.
    start: usize,
    /// Where on the board the trail goes next. It is not baked yet.
    frontier: usize,
}

impl Kitchen {
    pub fn new() -> Self {
        // Until the trail begins, the elves come round to places that depend on the board's length.
        let mut opening = Board::new();
        opening.bake_to(TRAILHEAD);
        let Board { scores: board, elves } = opening;
        let mut window = vec![0; KEPT + 2 * STEPS + 4 * LANES];
        window[..board.len()].copy_from_slice(&board);
        let (window_length, trail_length, frontier) = (board.len(), TRAILHEAD, TRAILHEAD);
        let mut kitchen =
            Self { trail: board, trail_length, elves, window, window_length, start: 0, frontier };
        kitchen.extend_trail();
        kitchen
    }

    pub fn recipes(&self) -> usize {
        self.start + self.window_length
    }

    /// The last batch with the scores just before it, and where on the board those begin.
    pub fn latest(&self) -> (usize, &[u8]) {
        (self.start, &self.window[..self.window_length])
    }

    /// Lets the elves step until one leaves the scores that lie side by side.
    pub fn bake(&mut self) {
        let dropped = self.window_length.saturating_sub(KEPT);
        self.window.copy_within(dropped..self.window_length, 0);
        self.start += dropped;
        self.window_length -= dropped;

        let ahead = |elf| if elf < TRAILHEAD { 1 } else { self.trail_length - elf };
        let steps = self.elves.map(ahead).into_iter().fold(STEPS, usize::min);
        let scores = self.elves.map(|elf| &self.trail[elf..elf + steps.next_multiple_of(LANES)]);
        let room = &mut self.window[self.window_length..];
        self.window_length += dispatch!(simd::level(), simd => combine(simd, scores, steps, room));
        self.extend_trail();

        self.elves = self.elves.map(|elf| match elf {
            ..TRAILHEAD => elf + 1 + usize::from(self.trail[elf]),
            _ => elf + steps,
        });
        self.elves = self
            .elves
            .map(|elf| if elf == self.trail_length { self.frontier - self.recipes() } else { elf });
    }

    fn extend_trail(&mut self) {
        let needed = self.trail_length + self.window_length + LANES;
        if self.trail.len() < needed {
            self.trail.resize(needed, 0);
        }
        let (window, room) =
            (&self.window[..self.window_length], &mut self.trail[self.trail_length..]);
        let (count, place) = trail::follow(window, self.frontier - self.start, room);
        self.trail_length += count;
        self.frontier = self.start + place;
    }

    /// Where on the board `digits` first are, among the latest scores.
    fn find(&self, digits: &[u8]) -> Option<usize> {
        let length = self.window_length;
        let place = dispatch!(simd::level(), simd => search(simd, &self.window, length, digits));
        Some(self.start + place?)
    }
}

/// Writes the digits of the first `steps` totals, and counts them.
#[inline(always)]
fn combine<S: Simd>(simd: S, scores: [&[u8]; 2], steps: usize, room: &mut [u8]) -> usize {
    const NO_DIGIT: u8 = 0xff;
    let splat = |byte| u8x64::splat(simd, byte);
    let mut written = 0;
    for (first, second) in scores[0].chunks_exact(LANES).zip(scores[1].chunks_exact(LANES)) {
        let totals = u8x64::from_slice(simd, first) + u8x64::from_slice(simd, second);
        let tens = totals.simd_gt(splat(9)).select(splat(1), splat(NO_DIGIT));
        let units = totals.min(totals - splat(10));
        for digits in [tens.zip_low(units), tens.zip_high(units)] {
            let is_digit = splat(NO_DIGIT).simd_gt(digits);
            digits.compress(is_digit).store_slice(&mut room[written..written + LANES]);
            written += is_digit.to_bitmask().count_ones() as usize;
        }
    }
    let surplus = scores[0][steps..].iter().zip(&scores[1][steps..]);
    written - surplus.map(|(first, second)| 1 + usize::from(first + second > 9)).sum::<usize>()
}

#[inline(always)]
fn search<S: Simd>(simd: S, window: &[u8], length: usize, digits: &[u8]) -> Option<usize> {
    const PROBES: usize = 6;
    let probes: [usize; PROBES] = std::array::from_fn(|probe| probe.min(digits.len() - 1));
    for start in (0..length).step_by(LANES) {
        let near = &window[start..start + LANES + PROBES];
        let mut differences = u8x64::splat(simd, 0);
        for probe in probes {
            differences |= u8x64::from_slice(simd, &near[probe..probe + LANES]) ^ digits[probe];
        }
        for lane in advent_algo::ones(differences.simd_eq(0).to_bitmask()) {
            if window[..length].get(start + lane..).is_some_and(|rest| rest.starts_with(digits)) {
                return Some(start + lane);
            }
        }
    }
    None
}

pub fn scores_after(count: usize) -> Vec<u8> {
    let mut kitchen = Kitchen::new();
    while kitchen.recipes() < count + SCORES_READ {
        kitchen.bake();
    }
    let (start, latest) = kitchen.latest();
    latest[count - start..][..SCORES_READ].into()
}

pub fn first_place(digits: &[u8]) -> Option<usize> {
    let mut kitchen = Kitchen::new();
    while kitchen.recipes() < MOST_RECIPES {
        kitchen.bake();
        if let Some(place) = kitchen.find(digits) {
            return Some(place);
        }
    }
    None
}
