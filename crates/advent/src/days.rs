//! Written by the xtask from the folders under `crates`.

#[rustfmt::skip]
pub static DAYS: &[&advent_puzzle::Day] = &[
    #[cfg(feature = "advent-2020-day24")] &advent_2020_day24::DAY,
    #[cfg(feature = "advent-2021-day01")] &advent_2021_day01::DAY,
    #[cfg(feature = "advent-2021-day11")] &advent_2021_day11::DAY,
];
