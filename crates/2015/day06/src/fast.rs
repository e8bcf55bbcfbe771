//! The lights in bands. Rows between one rectangle's edge and the next all fare alike, so each such
//! band is worked out once.
//!
//! Part 1 keeps a bit for each light of a band. Part 2 puts the columns in bands too, and takes them
//! in strips narrow enough to stay in the fastest cache.

use std::array;
use std::ops::Range;

use advent_kernels::simd::{self, *};

use crate::{Action, Instruction, SIDE};

const STRIP: usize = 32;
const WORD: usize = u64::BITS as usize;

/// A bit for each light of a row.
type Row = [u64; SIDE.div_ceil(WORD)];

/// Rows, or columns, cut at the edges of every rectangle.
struct Bands {
    sizes: Vec<u32>,
    /// The band that begins at each edge.
    beginning_at: [usize; SIDE + 1],
}

impl Bands {
    fn new<'a>(ranges: impl Iterator<Item = &'a Range<usize>>) -> Self {
        let mut is_edge = [false; SIDE + 1];
        for range in ranges {
            (is_edge[range.start], is_edge[range.end]) = (true, true);
        }
        let edges: Vec<_> = (0..=SIDE).filter(|&at| is_edge[at]).collect();
        let mut beginning_at = [0; SIDE + 1];
        for (band, &at) in edges.iter().enumerate() {
            beginning_at[at] = band;
        }
        let sizes = edges.array_windows().map(|[start, end]| (end - start) as u32).collect();
        Self { sizes, beginning_at }
    }

    fn within(&self, range: &Range<usize>) -> Range<usize> {
        self.beginning_at[range.start]..self.beginning_at[range.end]
    }
}

pub fn lit(instructions: &[Instruction]) -> u64 {
    let bands = Bands::new(instructions.iter().map(|instruction| &instruction.rows));
    // The compiler chooses the vector instructions here.
    dispatch!(simd::level(), _simd => by_bits(instructions, &bands))
}

/// The lights that are left of `column`.
#[inline(always)]
fn left_of(column: usize) -> Row {
    array::from_fn(|word| !u64::MAX.unbounded_shl(column.saturating_sub(word * WORD) as u32))
}

#[inline(always)]
fn by_bits(instructions: &[Instruction], bands: &Bands) -> u64 {
    let mut lights = vec![Row::default(); bands.sizes.len()];
    for Instruction { action, columns, rows } in instructions {
        let (before, up_to) = (left_of(columns.start), left_of(columns.end));
        let inside: Row = array::from_fn(|word| before[word] ^ up_to[word]);
        let (cleared, flipped) = match action {
            Action::TurnOn => (inside, inside),
            Action::TurnOff => (inside, Row::default()),
            Action::Toggle => (Row::default(), inside),
        };
        for row in &mut lights[bands.within(rows)] {
            // Without this the compiler vectorises across rows, which needs slow gathers.
            let row = std::hint::black_box(row);
            *row = array::from_fn(|word| (row[word] & !cleared[word]) ^ flipped[word]);
        }
    }
    let mut total = 0;
    for (row, height) in lights.iter().zip(&bands.sizes) {
        total += u64::from(row.iter().map(|word| word.count_ones()).sum::<u32>() * height);
    }
    total
}

pub fn brightness(instructions: &[Instruction]) -> u64 {
    let rows = Bands::new(instructions.iter().map(|instruction| &instruction.rows));
    let columns = Bands::new(instructions.iter().map(|instruction| &instruction.columns));
    dispatch!(simd::level(), simd => by_strips(simd, instructions, &rows, &columns))
}

#[inline(always)]
fn by_strips<S: Simd>(simd: S, instructions: &[Instruction], rows: &Bands, columns: &Bands) -> u64 {
    let dark = u16x32::splat(simd, 0);
    let (mut strip, mut total) = (vec![dark; rows.sizes.len()], 0);
    for (left, widths) in (0..).step_by(STRIP).zip(columns.sizes.chunks(STRIP)) {
        let column = u16x32::from_fn(simd, |lane| (left + lane) as u16);
        for instruction in instructions {
            let across = columns.within(&instruction.columns);
            if across.end <= left || left + STRIP <= across.start {
                continue;
            }
            let is_inside = (column - across.start as u16).simd_lt(across.len() as u16);
            let (less, more): (u16, u16) = match instruction.action {
                Action::TurnOn => (0, 1),
                Action::TurnOff => (1, 0),
                Action::Toggle => (0, 2),
            };
            let (less, more) =
                (is_inside.select(dark + less, dark), is_inside.select(dark + more, dark));
            for lights in &mut strip[rows.within(&instruction.rows)] {
                *lights = lights.saturating_sub(less) + more;
            }
        }
        // For the even columns and the odd ones. A column holds at most 1,000 lights of 16 bits.
        let mut sums = [u32x16::splat(simd, 0); 2];
        for (lights, &height) in strip.iter_mut().zip(&rows.sizes) {
            let pairs = u32x16::from_bytes(std::mem::replace(lights, dark).to_bytes());
            sums[0] += (pairs & 0xffff) * height;
            sums[1] += (pairs >> 16) * height;
        }
        for (lane, &width) in widths.iter().enumerate() {
            total += u64::from(sums[lane % 2][lane / 2]) * u64::from(width);
        }
    }
    total
}
