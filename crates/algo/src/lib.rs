//! The algorithms that puzzles keep asking for. None knows of grids, days or text formats.

mod assignment;
mod bits;
mod bucket_queue;
mod budget;
pub mod cycle;
mod graph;
pub mod knot;
mod names;
pub mod number;
mod range_set;
pub mod search;
mod tally;
mod tour;
mod union_find;

pub use assignment::{Unassignable, assign_uniquely};
pub use bits::ones;
pub use bucket_queue::BucketQueue;
pub use budget::{Budget, OverBudget};
pub use cycle::Orbit;
pub use graph::Graph;
pub use names::Names;
pub use range_set::RangeSet;
pub use tally::{CountOverflow, Tally};
pub use tour::{NoTour, cheapest_tour};
pub use union_find::UnionFind;

type IndexMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
type IndexSet<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
