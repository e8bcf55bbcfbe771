//! Small numbers in place of names.

use std::borrow::Borrow;
use std::hash::Hash;

use crate::IndexSet;

/// Numbers each different name from 0, in order of first sight, so that arrays can replace maps.
///
/// ```
/// let mut names = advent_algo::Names::new();
/// assert_eq!(["elm", "ash", "elm"].map(|name| names.intern(name)), [0, 1, 0]);
/// assert_eq!((names.get("ash"), names.get("oak")), (Some(1), None));
/// assert_eq!(names.into_owned().name(1), "ash");
/// ```
#[derive(Clone, Debug)]
pub struct Names<N = String>(IndexSet<N>);

impl<N> Default for Names<N> {
    fn default() -> Self {
        Self(IndexSet::default())
    }
}

impl<N: Hash + Eq> Names<N> {
    /// No names.
    pub fn new() -> Self {
        Self::default()
    }

    /// No names, and room for this many.
    pub fn with_capacity(names: usize) -> Self {
        Self(IndexSet::with_capacity_and_hasher(names, rustc_hash::FxBuildHasher))
    }

    /// The number of `name`, which gets the next one if it is new.
    #[inline]
    pub fn intern(&mut self, name: N) -> usize {
        self.0.insert_full(name).0
    }

    /// The number of `name`, if it has been seen.
    #[inline]
    pub fn get<Q: Hash + Eq + ?Sized>(&self, name: &Q) -> Option<usize>
    where
        N: Borrow<Q>,
    {
        self.0.get_index_of(name)
    }

    /// The name with this number.
    ///
    /// # Panics
    /// If there is none.
    pub fn name(&self, number: usize) -> &N {
        &self.0[number]
    }

    /// Every name, in the order of their numbers.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &N> {
        self.0.iter()
    }

    /// How many different names there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Names<&str> {
    /// A copy that outlives the input, as what an `#[aoc_generator]` returns must.
    pub fn into_owned(self) -> Names {
        Names(self.0.into_iter().map(String::from).collect())
    }
}
