//! Whatever a player's solver prints, an answer that is read from it is one line of some text.

#![no_main]

use advent_puzzle::Part;
use advent_run::printed::{Ending, Said, replies};

libfuzzer_sys::fuzz_target!(|output: &str| {
    for ending in [Ending::Finished, Ending::TimedOut] {
        for parts in [&Part::BOTH[..], &Part::BOTH[..1], &Part::BOTH[1..]] {
            for reply in replies(output, &ending, parts, 1.0) {
                if let Said::Answer(answer) = reply.said {
                    assert!(!answer.is_empty() && !answer.contains('\n'), "{answer:?}");
                }
            }
        }
    }
});
