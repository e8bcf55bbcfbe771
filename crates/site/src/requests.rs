//! What Advent asks of the site, and what it stores of each reply.

pub mod download;
pub mod leaderboard;
mod stars;
pub mod submission;
