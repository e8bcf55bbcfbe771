//! Snailfish numbers as rows of slots.
//!
//! A pair shares its slots equally between its halves, and a leaf sits in the first of its own. So
//! the distance to the next leaf tells a leaf's depth, and its neighbours are a bit scan away.

use std::ops::Add;

use crate::Snailfish;

const SLOTS: usize = 16;
const HALF: usize = SLOTS / 2;
const LARGEST_LEAF: u16 = 9;
/// What a unit in each slot adds to the magnitude at most, largest first.
const WEIGHTS: [u16; SLOTS] = [81, 54, 54, 54, 54, 36, 36, 36, 36, 36, 36, 24, 24, 24, 24, 16];

/// The least that a reduced number's leaves must add up to for it to exceed `magnitude`.
pub fn total_to_beat(mut magnitude: u16) -> u16 {
    let mut total = 1;
    for weight in WEIGHTS {
        let units = LARGEST_LEAF.min(magnitude / weight);
        total += units;
        magnitude -= units * weight;
        if units < LARGEST_LEAF {
            break;
        }
    }
    total
}

/// A reduced number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Number {
    /// Zero where there is no leaf.
    values: [u16; SLOTS],
    /// A bit for each slot that has a leaf.
    leaves: u16,
}

impl Number {
    pub fn new(Snailfish(leaves): &Snailfish) -> Self {
        let (mut number, mut slot) = (Self::default(), 0);
        for leaf in leaves {
            number.values[slot] = leaf.value;
            number.leaves |= 1 << slot;
            slot += SLOTS >> leaf.depth;
        }
        number
    }

    fn has_leaf(&self, slot: usize) -> bool {
        self.leaves >> slot & 1 == 1
    }

    pub fn magnitude(&self) -> u16 {
        let mut values = self.values;
        for half in [1, 2, 4, 8] {
            for left in (0..SLOTS).step_by(2 * half) {
                let factor = if self.has_leaf(left + half) { 3 } else { 1 };
                values[left] = factor * values[left] + 2 * values[left + half];
            }
        }
        values[0]
    }
}

impl Add for Number {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        Addend::new(&self).sum(&Addend::new(&right), u16::MAX).expect("no sum can lose that much")
    }
}

/// A number one level down, as half of a sum, with its deepest pairs exploded.
#[derive(Default)]
pub struct Addend {
    values: [u16; HALF],
    leaves: u8,
    /// What its first pair threw to the left, if that exploded.
    thrown_left: Option<u16>,
    thrown_right: u16,
}

impl Addend {
    pub fn new(number: &Number) -> Self {
        let mut addend = Self::default();
        for slot in (0..HALF).filter(|slot| number.has_leaf(2 * slot)) {
            let first = number.values[2 * slot] + addend.thrown_right;
            match (number.has_leaf(2 * slot + 1), addend.leaves.checked_ilog2()) {
                (false, _) => addend.values[slot] = first,
                (true, Some(previous)) => addend.values[previous as usize] += first,
                (true, None) => addend.thrown_left = Some(first),
            }
            addend.thrown_right = number.values[2 * slot + 1];
            addend.leaves |= 1 << slot;
        }
        addend
    }

    /// What it brings to the leaves of a sum as the left half.
    pub fn total_on_left(&self) -> u16 {
        self.values.iter().sum::<u16>() + self.thrown_right
    }

    /// What it brings to the leaves of a sum as the right half.
    pub fn total_on_right(&self) -> u16 {
        self.values.iter().sum::<u16>() + self.thrown_left.unwrap_or(0)
    }

    /// The reduced sum, or `None` as soon as its splits drop more than `spare` off the ends.
    pub fn sum(&self, right: &Self, spare: u16) -> Option<Number> {
        // The slots count from 1 here, with a leaf at each end to catch what is dropped.
        const END: usize = SLOTS + 1;
        let mut values = [0; 2 * SLOTS];
        values[1..=HALF].copy_from_slice(&self.values);
        values[HALF + 1..END].copy_from_slice(&right.values);
        let inner = u32::from(u16::from_le_bytes([self.leaves, right.leaves]));
        let mut leaves = 1 | inner << 1 | 1 << END;
        match right.thrown_left {
            // What is thrown into an exploding pair comes straight back.
            Some(thrown) => values[1 + self.leaves.ilog2() as usize] += thrown + self.thrown_right,
            None => values[HALF + 1] += self.thrown_right,
        }

        let flag = |value: u16, slot: usize| u32::from(value > LARGEST_LEAF) << slot;
        let mut large = (1..END).fold(0, |large, slot| large | flag(values[slot], slot));
        while large != 0 {
            let slot = large.trailing_zeros() as usize;
            let value = std::mem::take(&mut values[slot]);
            let mut pass_on = |low: usize, high: usize| {
                values[low] += value / 2;
                values[high] += value.div_ceil(2);
                large = large & (large - 1) | flag(values[low], low) | flag(values[high], high);
            };
            // A leaf with one slot splits into a pair that explodes at once, into its neighbours.
            // Sums soon fill up, so those are nearly always the slots beside it.
            if leaves >> (slot - 1) & 0b111 == 0b111 {
                pass_on(slot - 1, slot + 1);
            } else {
                let width = (leaves >> slot >> 1).trailing_zeros() as usize + 1;
                let low = (leaves & ((1 << (slot + usize::from(width > 1))) - 1)).ilog2() as usize;
                let high = slot + width.div_ceil(2);
                pass_on(low, high);
                leaves |= 1 << high;
            }
            large &= u32::from(u16::MAX) << 1;
            if values[0] + values[END] > spare {
                return None;
            }
        }
        let values = std::array::from_fn(|slot| values[slot + 1]);
        Some(Number { values, leaves: (leaves >> 1) as u16 })
    }
}
