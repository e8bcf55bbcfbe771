//! The built `advent`, and every day in it. It is one test program, as each would link all the days.
//!
//! To check only some days: `cargo test -p advent --no-default-features -F advent-2020-day24`.

mod capped;
mod damage;
mod every_day;
mod lessons;
mod life;
mod saved_files;
mod scale;
mod solvers;
mod stored_by_releases;
mod watching;
