//! Times kept by `bench --save`, in `timings.json` in the inputs folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use advent_run::plan::Micros;
use advent_store::{Inputs, file, text};
use anyhow::{Context, Result};
use comfy_table::Cell;
use serde::{Deserialize, Serialize};

use super::Timing;
use crate::screen::table;
use crate::screen::terminal::{BAD, FAINT, GOOD};

/// Two runs of the same code differ by this share even when each is steady.
const LEAST_NOISE: f64 = 0.05;

#[derive(Default, Serialize, Deserialize)]
pub struct Saved {
    /// By [`Timing::subject`].
    timings: BTreeMap<String, Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    micros: Micros,
    spread: f64,
}

fn path(inputs: &Inputs) -> PathBuf {
    inputs.root().join("timings.json")
}

impl Saved {
    pub fn read(inputs: &Inputs) -> Result<Self> {
        let path = path(inputs);
        if file::is_present(&path) {
            Self::of(&text::read_file(&path)?, &path)
        } else {
            Ok(Self::default())
        }
    }

    fn of(text: &str, path: &Path) -> Result<Self> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        serde_json::from_str(text)
            .with_context(|| format!("{} is damaged; mend or delete it", path.display()))
    }

    /// Stores `timings` in place of earlier ones of the same subjects, and keeps all others.
    pub fn add(inputs: &Inputs, timings: &[Timing]) -> Result<()> {
        let path = path(inputs);
        inputs.prepare()?;
        file::update(&path, |text| {
            let mut saved = Self::of(&text, &path)?;
            for Timing { subject, report, spread, .. } in
                timings.iter().filter(|timing| timing.succeeded())
            {
                saved
                    .timings
                    .insert(subject.clone(), Entry { micros: report.micros, spread: *spread });
            }
            Ok(serde_json::to_string_pretty(&saved)? + "\n")
        })
    }

    /// The change against the saved time, if there is one.
    pub fn change(&self, timing: &Timing) -> Option<Cell> {
        let Entry { micros: before, spread } = self.timings.get(&timing.subject)?;
        let share = timing.report.micros.total / before.total - 1.0;
        let noise = (f64::midpoint(*spread, timing.spread) / before.total).max(LEAST_NOISE);
        let cell =
            |verdict, style| table::styled(format_args!("{:+.0}% {verdict}", share * 100.0), style);
        Some(match share {
            _ if share.abs() <= noise => cell("(noise)", FAINT),
            ..0.0 => cell("faster", GOOD),
            _ => cell("slower", BAD),
        })
    }
}
