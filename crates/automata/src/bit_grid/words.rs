//! Storage for a grid's words.
//!
//! A step of a puzzle-sized grid takes no longer than allocating and clearing its result would. So
//! a thread keeps a few dropped buffers, and a step overwrites one whose padding already fits.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use super::LANES;

const MAX_SPARES: usize = 16;
const MAX_SPARE_WORDS: usize = 1 << 15;

thread_local! {
    #[expect(clippy::vec_box, reason = "the boxes are what is saved")]
    static SPARES: RefCell<Vec<Box<Buffer>>> = const { RefCell::new(Vec::new()) };
}

/// Words that begin on a cache line, so that no vector store straddles two. They are boxed to be
/// cheap to move, and `None` only once dropped.
pub struct Words(Option<Box<Buffer>>);

#[derive(Default)]
struct Buffer {
    words: Vec<u64>,
    /// Asking the allocator for alignment is slow, so a buffer takes more and skips to a line.
    start: usize,
    /// The length and the distance between strips, which say where the padding is.
    padding: (usize, usize),
}

impl Words {
    /// Words that are 0 between the strips and in the last one. The rest hold anything.
    #[inline]
    pub fn scratch(length: usize, stride: usize) -> Self {
        let spare = SPARES.try_with(|spares| spares.borrow_mut().pop());
        let mut buffer = spare.ok().flatten().unwrap_or_default();
        if buffer.padding != (length, stride) {
            buffer.reset(length, stride);
        }
        Self(Some(buffer))
    }
}

impl Buffer {
    #[cold]
    fn reset(&mut self, length: usize, stride: usize) {
        self.words.clear();
        self.words.reserve_exact(length + LANES);
        self.start = (self.words.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % LANES;
        self.words.resize(self.start + length, 0);
        self.padding = (length, stride);
    }
}

impl Drop for Words {
    #[inline]
    fn drop(&mut self) {
        // This fails only while the thread ends, when there is no use for a spare.
        _ = SPARES.try_with(|spares| {
            let mut spares = spares.borrow_mut();
            if spares.len() < MAX_SPARES {
                spares.extend(
                    self.0.take().filter(|buffer| buffer.words.capacity() <= MAX_SPARE_WORDS),
                );
            }
        });
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        self.0.as_ref().map_or(&[], |buffer| &buffer.words[buffer.start..])
    }
}

impl DerefMut for Words {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        self.0.as_mut().map_or(&mut [], |buffer| &mut buffer.words[buffer.start..])
    }
}

impl PartialEq for Words {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Words {}
