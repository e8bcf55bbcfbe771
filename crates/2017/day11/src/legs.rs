//! A path kept as text, which is checked and crossed a leg at a time with vector instructions.

use advent_grid::hex::{Flat, Hex};
use advent_kernels::simd::{self, dispatch};
use advent_puzzle::prelude::*;

/// A leg is the steps that begin within this many bytes.
const LEG: usize = 128;
pub const MOST_STEPS_IN_A_LEG: u64 = LEG as u64 / 2;
/// Fills up the last leg. No UTF-8 text has this byte.
const PADDING: u8 = 0xFF;

/// The steps that the child took.
#[derive(Debug)]
pub struct Path {
    text: String,
    waypoints: Vec<Hex>,
}

impl Path {
    /// Accepts what `separated(",", Flat::parse)` does, if that is all there is.
    pub(crate) fn parse(input: &str) -> Parsed<'_, Self> {
        let text = input.trim_end_matches('\n');
        if let Some(waypoints) = dispatch!(simd::level(), _simd => waypoints(text.as_bytes())) {
            return Ok((&input[text.len()..], Self { text: text.to_owned(), waypoints }));
        }
        let (rest, _) = separated(",", Flat::parse).parse(input)?;
        Err(reject(rest, "expected a comma or the end of the input"))
    }

    /// Where each leg starts, and then where the last one ends.
    pub(crate) fn waypoints(&self) -> &[Hex] {
        &self.waypoints
    }

    /// Where the child is after each step of a leg.
    pub(crate) fn walk(&self, leg: usize) -> impl Iterator<Item = Hex> {
        let onwards = &self.text[leg * LEG..];
        let mut rest = onwards.trim_start_matches(['e', 'w', ',']);
        let mut place = self.waypoints[leg];
        std::iter::from_fn(move || {
            let in_leg = onwards.len() - rest.len() < LEG;
            let (after, direction) = Flat::parse::<()>(rest).ok().filter(|_| in_leg)?;
            rest = after.get(1..).unwrap_or_default();
            place += direction.step();
            Some(place)
        })
    }
}

/// `None` unless `text` is a path.
#[inline(always)]
fn waypoints(text: &[u8]) -> Option<Vec<Hex>> {
    matches!(text.first()?, b'n' | b's').then_some(())?;
    // A final comma makes the last step end as the others do.
    let legs = text.len().div_ceil(LEG);
    let tail = &text[(legs - 1) * LEG..];
    let mut last = [PADDING; LEG + 1];
    last[..tail.len()].copy_from_slice(tail);
    last[tail.len()] = b',';

    let mut waypoints = vec![Hex::ORIGIN; legs + 1];
    let mut place = Hex::ORIGIN;
    for (leg, end) in waypoints[1..].iter_mut().enumerate() {
        place += cross(text[leg * LEG..].first_chunk().unwrap_or(&last))?;
        *end = place;
    }
    Some(waypoints)
}

/// The sum of the steps in a leg, if each byte may be followed by the next.
#[inline(always)]
fn cross(leg: &[u8; LEG + 1]) -> Option<Hex> {
    let (mut q, mut r, mut faults) = (0_i8, 0_i8, 0_u8);
    for at in 0..LEG {
        let (byte, next) = (leg[at], leg[at + 1]);
        let (north, south, east, west) = (byte == b'n', byte == b's', next == b'e', next == b'w');
        let fits = (north | south) & (east | west | (next == b','))
            | ((byte == b'e') | (byte == b'w')) & (next == b',')
            | (byte == b',') & ((next == b'n') | (next == b's') | (next == PADDING))
            | (byte == PADDING);
        faults |= u8::from(!fits);
        q = q.wrapping_add(i8::from(east) - i8::from(west));
        r = r.wrapping_add(i8::from(south & !east) - i8::from(north & !west));
    }
    (faults == 0).then_some(Hex::new(q.into(), r.into()))
}
