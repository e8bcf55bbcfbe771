//! The lights in bands of like rows, and in strips narrow enough to stay in the fastest cache.
//!
//! Rows between one rectangle's edge and the next all fare alike, so each such band is worked out
//! once. Both readings are one sum: dim a light, but not below zero, and then brighten it. A light
//! that is only on or off is the lowest bit of that.

use advent_kernels::simd::{self, *};

use crate::{Action, Instruction, SIDE};

const STRIP: usize = 32;

#[derive(Clone, Copy)]
pub enum Bulbs {
    Switched,
    Dimmable,
}

impl Bulbs {
    /// How much an action takes from a light, and how much it then adds.
    fn change(self, action: Action) -> (u16, u16) {
        match (self, action) {
            (_, Action::TurnOff) => (1, 0),
            (Self::Switched, Action::TurnOn) => (1, 1),
            (Self::Switched, Action::Toggle) | (Self::Dimmable, Action::TurnOn) => (0, 1),
            (Self::Dimmable, Action::Toggle) => (0, 2),
        }
    }

    /// The bits of a light that are kept.
    fn mask(self) -> u16 {
        match self {
            Self::Switched => 1,
            Self::Dimmable => u16::MAX,
        }
    }
}

pub fn brightness(bulbs: Bulbs, instructions: &[Instruction]) -> u64 {
    let mut is_edge = [false; SIDE + 1];
    for Instruction { rows, .. } in instructions {
        (is_edge[rows.start], is_edge[rows.end]) = (true, true);
    }
    let edges: Vec<_> = (0..=SIDE).filter(|&row| is_edge[row]).collect();
    dispatch!(simd::level(), simd => by_strips(simd, bulbs, instructions, &edges))
}

#[inline(always)]
fn by_strips<S: Simd>(simd: S, bulbs: Bulbs, instructions: &[Instruction], edges: &[usize]) -> u64 {
    let mut band_at = [0; SIDE + 1];
    for (band, &row) in edges.iter().enumerate() {
        band_at[row] = band;
    }
    let dark = u16x32::splat(simd, 0);
    let brightest = u16x32::splat(simd, bulbs.mask());
    let (mut bands, mut total) = (vec![dark; edges.len()], 0);
    for left in (0..SIDE).step_by(STRIP) {
        let column = u16x32::from_fn(simd, |lane| (left + lane) as u16);
        for Instruction { action, columns, rows } in instructions {
            if columns.end <= left || left + STRIP <= columns.start {
                continue;
            }
            let is_inside = (column - columns.start as u16).simd_lt(columns.len() as u16);
            let (less, more) = bulbs.change(*action);
            let (less, more) =
                (is_inside.select(dark + less, dark), is_inside.select(dark + more, dark));
            for lights in &mut bands[band_at[rows.start]..band_at[rows.end]] {
                *lights = (lights.saturating_sub(less) + more) & brightest;
            }
        }
        // A strip's column holds at most 1,000 lights of 16 bits.
        let mut sums = u32x16::splat(simd, 0);
        for (lights, [top, bottom]) in bands.iter_mut().zip(edges.array_windows()) {
            let pairs = u32x16::from_bytes(std::mem::replace(lights, dark).to_bytes());
            sums += ((pairs & 0xffff) + (pairs >> 16)) * (bottom - top) as u32;
        }
        total += u64::from(sums.reduce_sum());
    }
    total
}
