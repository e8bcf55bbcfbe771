//! One check, made of every day that was built.

use std::sync::{Mutex, PoisonError};

use advent_puzzle::Day;
use advent_run::text::Cleaned;

/// What the day's parser gets from a file with this text.
pub fn cleaned(day: &Day, text: &str) -> String {
    Cleaned::new(text, day.trims_lines()).text
}

/// Runs `find_faults` on every day, and fails with all that it finds. A day needs a generator.
pub fn check_days(find_faults: impl Fn(&Day) -> Vec<String> + Sync) {
    // A check uses every core, so two at once would only bring each run nearer to its time cap.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);

    let queue = Mutex::new(advent::DAYS.iter());
    let faults = Mutex::new(Vec::new());
    let next_day = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(day) = next_day() {
                    let name = |fault| format!("{}/{:02}: {fault}", day.year(), day.number());
                    let found = if day.has_sample() {
                        find_faults(day)
                    } else {
                        vec!["it has no generator, so it cannot be checked".into()]
                    };
                    faults.lock().unwrap().extend(found.into_iter().map(name));
                }
            });
        }
    });
    let faults = faults.into_inner().unwrap();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
