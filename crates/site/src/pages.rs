//! Reading what the site sends. Nothing here makes a request.

pub mod board;
mod examples;
pub mod fuzzing;
pub mod html;
pub mod puzzle;
pub mod reply;
pub mod stars;
