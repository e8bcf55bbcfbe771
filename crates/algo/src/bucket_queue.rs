//! A priority queue for searches whose steps cost small whole numbers.

/// Gives items back cheapest first, in constant time, from a ring with a bucket for each cost.
///
/// Costs start at 0 and may only rise, as in Dijkstra's search. Of equal items, the newest leaves
/// first.
///
/// ```
/// let mut queue = advent_algo::BucketQueue::new(9);
/// queue.push(7, "far");
/// queue.push(2, "near");
/// assert_eq!(queue.pop(), Some((2, "near")));
/// queue.push(2 + 9, "furthest");
/// assert_eq!([queue.pop(), queue.pop()], [Some((7, "far")), Some((11, "furthest"))]);
/// assert_eq!(queue.pop(), None);
/// ```
#[derive(Clone, Debug)]
pub struct BucketQueue<T> {
    buckets: Vec<Vec<T>>,
    cheapest: usize,
}

impl<T> BucketQueue<T> {
    /// A queue whose items cost at most `longest_step` more than the last one that left.
    pub fn new(longest_step: usize) -> Self {
        let buckets = (0..(longest_step + 1).next_power_of_two()).map(|_| Vec::new()).collect();
        Self { buckets, cheapest: 0 }
    }

    /// Adds an item.
    ///
    /// # Panics
    /// If its cost is below that of the last one that left, or too far above.
    #[inline]
    pub fn push(&mut self, cost: usize, item: T) {
        assert!(cost.wrapping_sub(self.cheapest) < self.buckets.len(), "the step is too long");
        self.bucket(cost).push(item);
    }

    /// Takes a cheapest item, with its cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, T)> {
        if self.bucket(self.cheapest).is_empty() {
            let mut ahead = self.cheapest..self.cheapest + self.buckets.len();
            self.cheapest = ahead.find(|&cost| !self.bucket(cost).is_empty())?;
        }
        Some((self.cheapest, self.bucket(self.cheapest).pop()?))
    }

    #[inline]
    fn bucket(&mut self, cost: usize) -> &mut Vec<T> {
        let last = self.buckets.len().wrapping_sub(1);
        &mut self.buckets[cost & last]
    }
}
