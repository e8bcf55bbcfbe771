//! Written by the xtask from the folders under `crates`.

#[rustfmt::skip]
pub static DAYS: &[&advent_puzzle::Day] = &[
    #[cfg(feature = "advent-2016-day18")] &advent_2016_day18::DAY,
    #[cfg(feature = "advent-2017-day11")] &advent_2017_day11::DAY,
    #[cfg(feature = "advent-2017-day21")] &advent_2017_day21::DAY,
    #[cfg(feature = "advent-2017-day22")] &advent_2017_day22::DAY,
    #[cfg(feature = "advent-2018-day12")] &advent_2018_day12::DAY,
    #[cfg(feature = "advent-2018-day18")] &advent_2018_day18::DAY,
    #[cfg(feature = "advent-2019-day24")] &advent_2019_day24::DAY,
    #[cfg(feature = "advent-2020-day11")] &advent_2020_day11::DAY,
    #[cfg(feature = "advent-2020-day17")] &advent_2020_day17::DAY,
    #[cfg(feature = "advent-2020-day24")] &advent_2020_day24::DAY,
    #[cfg(feature = "advent-2021-day01")] &advent_2021_day01::DAY,
    #[cfg(feature = "advent-2021-day11")] &advent_2021_day11::DAY,
    #[cfg(feature = "advent-2021-day15")] &advent_2021_day15::DAY,
    #[cfg(feature = "advent-2021-day16")] &advent_2021_day16::DAY,
    #[cfg(feature = "advent-2021-day17")] &advent_2021_day17::DAY,
    #[cfg(feature = "advent-2021-day18")] &advent_2021_day18::DAY,
    #[cfg(feature = "advent-2021-day20")] &advent_2021_day20::DAY,
    #[cfg(feature = "advent-2021-day21")] &advent_2021_day21::DAY,
    #[cfg(feature = "advent-2021-day23")] &advent_2021_day23::DAY,
    #[cfg(feature = "advent-2021-day24")] &advent_2021_day24::DAY,
    #[cfg(feature = "advent-2021-day25")] &advent_2021_day25::DAY,
    #[cfg(feature = "advent-2022-day23")] &advent_2022_day23::DAY,
    #[cfg(feature = "advent-2025-day04")] &advent_2025_day04::DAY,
];
