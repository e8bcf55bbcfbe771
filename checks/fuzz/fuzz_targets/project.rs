//! Any `advent.toml` is refused, or gives a command and a source for a day. Nothing is run.

#![no_main]

use std::path::Path;

use advent_cli::private::{Project, pattern};
use advent_puzzle::Part;
use advent_store::Date;

libfuzzer_sys::fuzz_target!(|toml: &str| {
    let (root, date) = (Path::new("scripts"), Date { year: 2021, day: 7 });
    if let Ok(project) = Project::read(root, toml) {
        assert!(project.source_of(date).is_some());
        drop(pattern::words(&pattern::command(&project.solver, date, Part::BOTH[0], root)));
    }
});
