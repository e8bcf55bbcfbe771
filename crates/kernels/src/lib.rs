//! What the few slow days are tuned with: vector code, large tables, MD5 and threads.

#[cfg_attr(target_family = "wasm", path = "heap_table.rs")]
mod huge_table;
#[doc(hidden)]
pub mod inherited;
pub mod md5;
#[doc(hidden)]
pub mod simd;
pub mod threads;

pub use huge_table::HugeTable;
