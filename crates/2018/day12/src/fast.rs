//! A row of plants with a bit for each pot, which spreads 64 pots at a time.

use std::array;

use advent_automata::cycle;
use advent_puzzle::Result;

use crate::{MOST_GENERATIONS, Tunnel};

/// Which five pots give a plant, as a tree of choices whose lowest two levels are worked out ahead.
#[derive(Debug)]
pub struct Notes {
    /// For each state of the three pots on the left, a bit for each state of the other two.
    by_left_pots: [u8; 8],
}

impl Notes {
    /// `grows` is indexed by the five pots as a binary number, with the leftmost highest.
    pub fn new(grows: [bool; 32]) -> Self {
        let bits =
            |left: usize| (0..4).map(|right| u8::from(grows[4 * left + right]) << right).sum();
        Self { by_left_pots: array::from_fn(bits) }
    }

    /// Each word has one of the five pots, from the left, for 64 places.
    #[inline]
    fn apply(&self, [far_left, left, middle, right, far_right]: [u64; 5]) -> u64 {
        let choose = |pot: u64, empty: u64, full: u64| empty ^ (pot & (empty ^ full));
        let of_one = [0, !far_right, far_right, !0];
        let of_two: [u64; 16] =
            array::from_fn(|bits| choose(right, of_one[bits % 4], of_one[bits / 4]));
        let of_two = self.by_left_pots.map(|bits| of_two[usize::from(bits % 16)]);
        let of_three = [0, 2, 4, 6].map(|at| choose(middle, of_two[at], of_two[at + 1]));
        let of_four = [0, 2].map(|at| choose(left, of_three[at], of_three[at + 1]));
        choose(far_left, of_four[0], of_four[1])
    }
}

/// The shape of a row: the first plant is the lowest bit, and the last word is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plants(Vec<u64>);

impl Plants {
    /// The shape of a row, and the pot of its first plant.
    pub fn new(pots: &[bool]) -> (Self, i64) {
        let word = |pots: &[bool]| pots.iter().rfold(0, |word, &pot| word << 1 | u64::from(pot));
        Self::trimmed(pots.chunks(64).map(word).collect())
    }

    /// The next generation, and how far to the right its first plant is from this one's.
    pub fn spread(&self, notes: &Notes) -> (Self, i64) {
        // The new row begins two pots further left, so a bit depends on itself and the four below.
        let mut before = 0;
        let next = self.0.iter().chain(&[0]).map(|&word| {
            let pair = u128::from(word) << 64 | u128::from(std::mem::replace(&mut before, word));
            notes.apply([60, 61, 62, 63, 64].map(|shift| (pair >> shift) as u64))
        });
        let (plants, first) = Self::trimmed(next.collect());
        (plants, first - 2)
    }

    /// The pots with plants, counted from the first.
    pub fn pots(&self) -> impl Iterator<Item = i64> {
        let has_plant = |pot: &usize| self.0[pot / 64] >> (pot % 64) & 1 == 1;
        (0..64 * self.0.len()).filter(has_plant).map(|pot| pot as i64)
    }

    #[inline]
    fn trimmed(mut words: Vec<u64>) -> (Self, i64) {
        let Some(empty) = words.iter().position(|&word| word != 0) else {
            return (Self(Vec::new()), 0);
        };
        let shift = words[empty].trailing_zeros();
        for from in empty..words.len() {
            let above = words.get(from + 1).copied().unwrap_or(0);
            let pair = u128::from(above) << 64 | u128::from(words[from]);
            words[from - empty] = (pair >> (shift % 64)) as u64;
        }
        words.truncate(words.len() - empty);
        while words.pop_if(|word| *word == 0).is_some() {}
        (Self(words), 64 * empty as i64 + i64::from(shift))
    }
}

pub fn pot_sum_after(tunnel: &Tunnel, generations: u64) -> Result<i64> {
    let (notes, (plants, _)) = (Notes::new(tunnel.notes), Plants::new(&tunnel.shape.0));
    let spread = |plants: &Plants| plants.spread(&notes);
    let (plants, moved) = cycle::skip_shifted(plants, generations, MOST_GENERATIONS, spread)?;
    Ok(plants.pots().map(|pot| tunnel.first_pot + moved + pot).sum())
}
