//! The machines that several days share.

pub mod duet;
pub mod intcode;
pub mod wrist;

pub mod assembunny;
