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
    /// The newest slot of each bucket. Buckets are linked lists, so thousands cost little to make.
    buckets: Vec<u32>,
    slots: Vec<Slot<T>>,
    /// The list of slots whose items have left.
    spare: u32,
    cheapest: usize,
}

#[derive(Clone, Debug)]
struct Slot<T> {
    item: Option<T>,
    older: u32,
}

const END: u32 = u32::MAX;

impl<T> BucketQueue<T> {
    /// A queue whose items cost at most `longest_step` more than the last one that left.
    pub fn new(longest_step: usize) -> Self {
        let buckets = vec![END; (longest_step + 1).next_power_of_two()];
        Self { buckets, slots: Vec::new(), spare: END, cheapest: 0 }
    }

    /// Adds an item.
    ///
    /// # Panics
    /// If its cost is below that of the last one that left, or too far above, or if 2³² would wait.
    #[inline]
    pub fn push(&mut self, cost: usize, item: T) {
        assert!(cost.wrapping_sub(self.cheapest) < self.buckets.len(), "the step is too long");
        let bucket = self.bucket(cost);
        let slot = Slot { item: Some(item), older: self.buckets[bucket] };
        if let Some(spare) = self.slots.get_mut(self.spare as usize) {
            self.buckets[bucket] = self.spare;
            self.spare = std::mem::replace(spare, slot).older;
        } else {
            assert!(self.slots.len() < END as usize, "too many items are waiting");
            self.buckets[bucket] = self.slots.len() as u32;
            self.slots.push(slot);
        }
    }

    /// Takes a cheapest item, with its cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, T)> {
        let (behind, ahead) = self.buckets.split_at(self.bucket(self.cheapest));
        self.cheapest += ahead.iter().chain(behind).position(|&newest| newest != END)?;
        let bucket = self.bucket(self.cheapest);
        let newest = self.buckets[bucket];
        let slot = &mut self.slots[newest as usize];
        self.buckets[bucket] = std::mem::replace(&mut slot.older, self.spare);
        self.spare = newest;
        Some((self.cheapest, slot.item.take()?))
    }

    #[inline]
    fn bucket(&self, cost: usize) -> usize {
        cost & self.buckets.len().wrapping_sub(1)
    }
}
