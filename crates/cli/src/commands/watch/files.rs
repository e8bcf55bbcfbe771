//! The files that a day's answers depend on.
//!
//! They are few, so they are polled. That works alike with every editor and file system, shared
//! folders of containers included, where change events go missing.

use std::path::PathBuf;
use std::time::SystemTime;

use advent_store::{Date, Inputs};
use walkdir::{DirEntry, WalkDir};

use crate::workshop::is_saved_by_hand;

/// A file with its time of change and its length.
type Stamp = (PathBuf, Option<SystemTime>, u64);

pub struct Snapshot {
    roots: Vec<PathBuf>,
    stamps: Vec<Stamp>,
}

impl Snapshot {
    /// Of the day's `sources`, and its files in the inputs folder.
    pub fn take(sources: Vec<PathBuf>, date: Date, inputs: &Inputs) -> Self {
        let examples = inputs.day_folder(date);
        let mut roots = sources;
        roots.extend([
            inputs.answers_file(date),
            inputs.input(date).unwrap_or_else(|| examples.with_extension("txt")),
            examples.with_extension("params"),
            examples,
        ]);
        Self { stamps: stamps(&roots), roots }
    }

    /// Whether nothing has been saved since.
    pub fn is_current(&self) -> bool {
        stamps(&self.roots) == self.stamps
    }
}

fn stamps(roots: &[PathBuf]) -> Vec<Stamp> {
    let walk = |root| {
        WalkDir::new(root)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_saved_by_hand)
    };
    let stamp = |entry: DirEntry| {
        let file = entry.metadata().ok().filter(std::fs::Metadata::is_file)?;
        Some((entry.into_path(), file.modified().ok(), file.len()))
    };
    roots.iter().flat_map(walk).flatten().filter_map(stamp).collect()
}
