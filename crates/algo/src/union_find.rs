//! Sets that only ever merge.

/// The numbers below some bound, in sets that can be merged in nearly constant time.
///
/// ```
/// let mut islands = advent_algo::UnionFind::new(5);
/// assert!(islands.union(0, 1) && islands.union(3, 1) && !islands.union(0, 3));
/// assert_eq!(islands.find(0), islands.find(3));
/// assert_eq!((islands.sets(), islands.size(3)), (3, 3));
/// assert!(islands.sizes().eq([3, 1, 1]));
/// ```
#[derive(Clone, Debug)]
pub struct UnionFind {
    parents: Vec<usize>,
    /// Up to date only for the items that are their own parent.
    sizes: Vec<usize>,
    sets: usize,
}

impl UnionFind {
    /// Each of `items` numbers in a set of its own.
    pub fn new(items: usize) -> Self {
        Self { parents: (0..items).collect(), sizes: vec![1; items], sets: items }
    }

    /// The item that stands for the set of `item`.
    #[inline]
    pub fn find(&mut self, mut item: usize) -> usize {
        while self.parents[item] != item {
            self.parents[item] = self.parents[self.parents[item]];
            item = self.parents[item];
        }
        item
    }

    /// Merges the sets of two items, and says whether they were apart.
    #[inline]
    pub fn union(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        if one != other {
            let is_smaller = self.sizes[one] < self.sizes[other];
            let (small, large) = if is_smaller { (one, other) } else { (other, one) };
            self.parents[small] = large;
            self.sizes[large] += self.sizes[small];
            self.sets -= 1;
        }
        one != other
    }

    /// The size of the set of `item`.
    pub fn size(&mut self, item: usize) -> usize {
        let root = self.find(item);
        self.sizes[root]
    }

    /// How many sets there are.
    pub fn sets(&self) -> usize {
        self.sets
    }

    /// The size of each set.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        let roots = (0..self.parents.len()).filter(|&item| self.parents[item] == item);
        roots.map(|root| self.sizes[root])
    }
}
