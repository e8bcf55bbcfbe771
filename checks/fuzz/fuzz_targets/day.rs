//! Any text gives the day named by `DAY`, such as `DAY=2020/05`, an answer or an error.

#![no_main]

use std::sync::LazyLock;

use advent_puzzle::{Day, Part};

static DAY: LazyLock<&Day> = LazyLock::new(|| {
    let name = std::env::var("DAY").expect("DAY names a day");
    let is_named = |day: &&&Day| format!("{}/{:02}", day.year(), day.number()) == name;
    advent::DAYS.iter().find(is_named).expect("DAY is YEAR/DD")
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(Ok(prepared)) = DAY.prepare(text) {
        for part in Part::BOTH {
            drop(prepared.solve(part));
        }
    }
});
