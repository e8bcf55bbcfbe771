//! What the few slow days are tuned with: vector code, large tables and threads.

mod huge_table;
#[doc(hidden)]
pub mod simd;
pub mod threads;

pub use huge_table::HugeTable;
