//! The machines that several days share.

pub mod wrist;
pub mod duet;
pub mod intcode;
