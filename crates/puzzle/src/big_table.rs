//! A huge table whose failure is a day's error.

use std::ops::{Deref, DerefMut};

use advent_kernels::HugeTable;

use crate::Result;

/// A [`HugeTable`] of `u32`.
///
/// ```
/// let mut table = advent_puzzle::BigTable::new(5_000_000)?;
/// table[4_999_999] += 7;
/// assert_eq!(table.iter().sum::<u32>(), 7);
/// # Ok::<(), advent_puzzle::Error>(())
/// ```
pub struct BigTable(HugeTable<u32>);

impl BigTable {
    /// A table of `length` zeros, unless the system refuses the memory.
    pub fn new(length: usize) -> Result<Self> {
        Ok(Self(HugeTable::new(length)?))
    }
}

impl Deref for BigTable {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.0
    }
}

impl DerefMut for BigTable {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }
}
