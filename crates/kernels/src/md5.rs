//! MD5 of many short messages at once, in vector lanes and on every core.
//!
//! A digest is a `u128` whose hexadecimal digits are in their usual order.
//!
//! ```
//! use advent_kernels::md5::{Message, digests};
//!
//! let sleigh = Message::new("sleigh");
//! let messages = [sleigh.then(" bells"), sleigh.then(" ride")];
//! assert_eq!(digests(&messages)[1], Message::new("sleigh ride").digest());
//! ```

mod in_order;
mod lanes;
mod message;
mod stretch;
#[cfg(test)]
mod tests;
mod zeros;

pub use lanes::digests;
pub use message::Message;
pub use stretch::find_stretched;
pub use zeros::find_with_zeros;
