//! Memory for days that jump about in many megabytes.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

use crate::{Error, Result};

const HUGE_PAGE: usize = 2 << 20;

/// A slice of `u32`, zero at first, on huge pages where the system has them. With ordinary pages,
/// each random access to a large table must also look up its page.
///
/// ```
/// let mut table = advent_puzzle::BigTable::new(5_000_000)?;
/// table[4_999_999] += 7;
/// assert_eq!(table.iter().sum::<u32>(), 7);
/// # Ok::<(), advent_puzzle::Error>(())
/// ```
pub struct BigTable {
    memory: MmapMut,
    /// The bytes in use. They begin where a huge page does.
    used: std::ops::Range<usize>,
}

impl BigTable {
    /// A table of `length` zeros, unless the system refuses the memory.
    pub fn new(length: usize) -> Result<Self> {
        let bytes = length.saturating_mul(size_of::<u32>());
        let memory = MmapMut::map_anon(bytes.saturating_add(2 * HUGE_PAGE)).map_err(|cause| {
            Error::new(format!("no memory for a table of {bytes} bytes: {cause}"))
        })?;
        // Only advice: a system that declines it is slower, and no less right.
        #[cfg(target_os = "linux")]
        if bytes >= HUGE_PAGE {
            let _ = memory.advise(memmap2::Advice::HugePage);
        }
        let start = memory.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        Ok(Self { memory, used: start..start + bytes })
    }
}

impl Deref for BigTable {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        bytemuck::cast_slice(&self.memory[self.used.clone()])
    }
}

impl DerefMut for BigTable {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.memory[self.used.clone()])
    }
}
