//! Peak memory. It is a whole process's, so a day is measured in a process of its own.

use anyhow::{Context as _, Result};
use comfy_table::Cell;

use crate::running::report::Report;
use crate::screen::table;

/// The most memory that this process has had resident.
pub fn peak_bytes() -> Result<u64> {
    // `getrusage` would count the parent's peak too.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(line.context("`--memory` needs Linux")?.trim().parse::<u64>()? * 1024)
}

/// The heading of the column, if any day was measured.
pub fn heading<'a>(mut reports: impl Iterator<Item = &'a Report>) -> Option<&'static str> {
    reports.any(|report| report.peak_bytes.is_some()).then_some("Peak memory")
}

pub fn cell(report: &Report) -> Cell {
    let in_mebibytes = |bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20));
    table::right(report.peak_bytes.map_or("-".into(), in_mebibytes))
}
