//! The files that a day's answers depend on.
//!
//! They are few, so they are polled. That works alike with every editor and file system, shared
//! folders of containers included, where change events go missing.

use std::path::PathBuf;
use std::time::SystemTime;

use advent_store::Inputs;
use walkdir::{DirEntry, WalkDir};

use crate::day_crate::DayCrate;
use crate::import::shared_folder;
use crate::manifest::with_path_dependencies;
use crate::workspace::Workspace;

/// A file with its time of change and its length.
type Stamp = (PathBuf, Option<SystemTime>, u64);

pub struct Snapshot {
    roots: Vec<PathBuf>,
    stamps: Vec<Stamp>,
}

impl Snapshot {
    pub fn take(workspace: &Workspace, day: DayCrate, inputs: &Inputs) -> Self {
        let examples = inputs.day_folder(day.date);
        let mut roots = vec![
            workspace.cargo_root(day.home).join("Cargo.toml"),
            workspace.root.join(shared_folder(day.date.year)),
            inputs.answers_file(day.date),
            inputs.input(day.date).unwrap_or_else(|| examples.with_extension("txt")),
            examples.with_extension("params"),
            examples,
        ];
        roots.extend(with_path_dependencies(&workspace.root.join(day.folder())));
        Self { stamps: stamps(&roots), roots }
    }

    /// Whether nothing has been saved since.
    pub fn is_current(&self) -> bool {
        stamps(&self.roots) == self.stamps
    }
}

fn stamps(roots: &[PathBuf]) -> Vec<Stamp> {
    let walk = |root| {
        WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(matters)
    };
    let stamp = |entry: DirEntry| {
        let file = entry.metadata().ok().filter(std::fs::Metadata::is_file)?;
        Some((entry.into_path(), file.modified().ok(), file.len()))
    };
    roots.iter().flat_map(walk).flatten().filter_map(stamp).collect()
}

/// Builds, and editors' swap and backup files, are not saves.
fn matters(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name == "target" || name.starts_with(['.', '#']) || name.ends_with('~'))
}
