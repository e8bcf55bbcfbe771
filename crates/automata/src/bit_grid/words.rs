//! Storage for a grid's words.
//!
//! A step of a puzzle-sized grid takes no longer than allocating and clearing its result would. So
//! a thread keeps a few dropped buffers, and a step overwrites one whose padding already fits.

use std::cell::RefCell;
use std::mem;
use std::ops::{Deref, DerefMut};

/// The words in a cache line, and in the widest vector.
pub const LANES: usize = 8;

const MAX_SPARES: usize = 16;
const MAX_SPARE_WORDS: usize = 1 << 15;

thread_local! {
    static SPARES: RefCell<Vec<Buffer>> = const { RefCell::new(Vec::new()) };
}

/// Words that begin on a cache line, so that no vector store straddles two.
pub struct Words(Buffer);

#[derive(Default)]
struct Buffer {
    words: Vec<u64>,
    /// Asking the allocator for alignment is slow, so a buffer takes more and skips to a line.
    start: usize,
    /// The distance between strips. With the length, it says where the padding is.
    stride: usize,
}

impl Words {
    /// Words that are 0 between the strips and in the last one. The rest hold anything.
    #[inline]
    pub fn scratch(length: usize, stride: usize) -> Self {
        let spare = SPARES.try_with(|spares| spares.borrow_mut().pop());
        let mut words = Self(spare.ok().flatten().unwrap_or_default());
        if (words.len(), words.0.stride) != (length, stride) {
            words.0.reset(length, stride);
        }
        words
    }
}

impl Buffer {
    #[cold]
    fn reset(&mut self, length: usize, stride: usize) {
        self.words.clear();
        self.words.reserve_exact(length + LANES);
        self.start = (self.words.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % LANES;
        self.words.resize(self.start + length, 0);
        self.stride = stride;
    }
}

impl Drop for Words {
    #[inline]
    fn drop(&mut self) {
        // This fails only while the thread ends, when there is no use for a spare.
        _ = SPARES.try_with(|spares| {
            let mut spares = spares.borrow_mut();
            if spares.len() < MAX_SPARES && self.0.words.capacity() <= MAX_SPARE_WORDS {
                spares.push(mem::take(&mut self.0));
            }
        });
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.0.words[self.0.start..]
    }
}

impl DerefMut for Words {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0.words[self.0.start..]
    }
}

impl Clone for Words {
    fn clone(&self) -> Self {
        let mut copy = Self::scratch(self.len(), self.0.stride);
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
