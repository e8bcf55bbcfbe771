//! The chamber, with a byte for each row. A rock is four such rows in one word, lowest first.

use std::hint::select_unpredictable;

use crate::CLEARANCE;

const TALLEST: usize = 4;
/// The spare eighth bit of each row. Rotated either way past the edge, a rock lands on one.
const WALLS: u32 = 0x8080_8080;
/// Each shape as it appears, two columns from the left wall. The lowest bit is on the left.
const ROCKS: [u32; 5] = [0x3c, 0x08_1c08, 0x10_101c, 0x0404_0404, 0x0c0c];

#[derive(Clone)]
pub struct Chamber {
    /// The floor, the tower, and then empty rows.
    pub rows: Vec<u8>,
    pub height: usize,
    pub rocks: usize,
    jet: usize,
}

impl Chamber {
    pub fn new() -> Self {
        Self { rows: vec![u8::MAX], height: 0, rocks: 0, jet: 0 }
    }

    /// Drops the next rock, and returns the row that stops it.
    #[inline]
    pub fn drop_rock(&mut self, jets: &[bool]) -> usize {
        let mut below = self.height + CLEARANCE;
        if self.rows.len() <= below + TALLEST {
            self.rows.resize(2 * (below + TALLEST), 0);
        }
        let (mut rock, mut around, mut jet) = (ROCKS[self.rocks % ROCKS.len()], 0, self.jet);
        loop {
            let pushed = select_unpredictable(jets[jet], rock.rotate_left(1), rock.rotate_right(1));
            jet = if jet + 1 == jets.len() { 0 } else { jet + 1 };
            rock = select_unpredictable(pushed & (around | WALLS) == 0, pushed, rock);
            let lower = around << 8 | u32::from(self.rows[below]);
            if rock & lower != 0 {
                break;
            }
            (around, below) = (lower, below - 1);
        }
        self.rows[below + 1..][..TALLEST].copy_from_slice(&(around | rock).to_le_bytes());
        self.height = self.height.max(below + 1 + rock.ilog2() as usize / 8);
        (self.rocks, self.jet) = (self.rocks + 1, jet);
        below
    }

    /// Whether both have the same rock and jet next, and the same rows to `depth` below the top.
    pub fn matches(&self, earlier: &Self, depth: usize) -> bool {
        self.jet == earlier.jet
            && self.rocks % ROCKS.len() == earlier.rocks % ROCKS.len()
            && self.rows[self.height - depth..=self.height]
                == earlier.rows[earlier.height - depth..=earlier.height]
    }
}
