//! Memory for days that jump about in many megabytes.

use std::io;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// A slice of numbers, zero at first, on huge pages where the system has them. With ordinary pages,
/// each random access to a large table must also look up its page.
///
/// ```
/// let mut table = advent_kernels::HugeTable::<u16>::new(5_000_000)?;
/// table[4_999_999] += 7;
/// assert_eq!(table.iter().sum::<u16>(), 7);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct HugeTable<T> {
    memory: MmapMut,
    /// The bytes in use. They begin where a huge page does.
    used: Range<usize>,
    cell: PhantomData<T>,
}

impl<T: Pod> HugeTable<T> {
    /// A table of `length` zeros, unless the system refuses the memory.
    pub fn new(length: usize) -> io::Result<Self> {
        let bytes = length.saturating_mul(size_of::<T>());
        let memory = MmapMut::map_anon(bytes.saturating_add(2 * HUGE_PAGE)).map_err(|cause| {
            io::Error::new(cause.kind(), format!("no memory for a table of {bytes} bytes: {cause}"))
        })?;
        // Only advice: a system that declines it is slower, and no less right.
        #[cfg(target_os = "linux")]
        if bytes >= HUGE_PAGE {
            let _ = memory.advise(memmap2::Advice::HugePage);
        }
        let start = memory.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        Ok(Self { memory, used: start..start + bytes, cell: PhantomData })
    }
}

impl<T: Pod> Deref for HugeTable<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.memory[self.used.clone()])
    }
}

impl<T: Pod> DerefMut for HugeTable<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.memory[self.used.clone()])
    }
}
