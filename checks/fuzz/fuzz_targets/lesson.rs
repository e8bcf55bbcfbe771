//! Any text is a lesson, or is refused with a line that it has.

#![no_main]

use advent_run::lesson::{Lesson, MOST_HINTS};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Lesson::read("README.md", text) {
        Ok(lesson) => assert!(lesson.hints.iter().all(|hints| hints.len() <= MOST_HINTS)),
        Err(broken) => assert!((1..=text.lines().count() + 1).contains(&broken.line)),
    }
});
