//! Storage that begins on a cache line, so that no vector store straddles two.

use std::ops::{Deref, DerefMut};

/// The words in a cache line, and in the widest vector.
pub const LANES: usize = 8;

/// Asking the allocator for alignment is slow, so this takes a little more and skips to a line.
pub struct Words {
    buffer: Vec<u64>,
    start: usize,
}

impl Words {
    #[inline]
    pub fn zeroed(length: usize) -> Self {
        let mut buffer = Vec::<u64>::with_capacity(length + LANES);
        let start = (buffer.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % LANES;
        buffer.resize(start + length, 0);
        Self { buffer, start }
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.buffer[self.start..]
    }
}

impl DerefMut for Words {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.buffer[self.start..]
    }
}

impl Clone for Words {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len());
        copy.copy_from_slice(self);
        copy
    }
}

impl PartialEq for Words {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Words {}
