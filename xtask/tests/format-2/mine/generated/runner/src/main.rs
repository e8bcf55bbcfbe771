//! Written by the xtask from the folders under `mine`.

fn main() -> std::process::ExitCode {
    advent_cli::private::main(advent::DAYS, DAYS)
}

#[rustfmt::skip]
pub static DAYS: &[&advent_puzzle::Day] = &[
    #[cfg(feature = "mine-2021-day01")] &mine_2021_day01::DAY,
];
