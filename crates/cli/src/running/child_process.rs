//! Running a day in a process of its own. Only a process can be stopped when it hangs, and can
//! overflow its stack or its memory without harm to the rest.

use std::path::PathBuf;
use std::process::{Child, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::Result;
use wait_timeout::ChildExt;

use crate::running::input::Source;
use crate::running::invocation::Invocation;
use crate::running::report::Report;

/// How a run ended.
pub enum Ending {
    Reported(Box<Report>),
    TimedOut,
    Stopped(ExitStatus),
}

/// Carries out a `run` command on `source`. What the day prints is dropped.
pub fn run(invocation: Invocation, source: &Source, timeout: Duration) -> Result<Ending> {
    let file = tempfile::NamedTempFile::new()?;
    let mut child = invocation
        .option("input", source.file())
        .option("report-to", [file.path()])
        .command(&this_program()?)
        // Nobody would see a backtrace, which is slow to make.
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let Some(status) = child.wait_timeout(timeout)? else {
        stop(&mut child)?;
        return Ok(Ending::TimedOut);
    };
    let report = Report::read_from(file.path(), source.clone());
    Ok(report.map_or(Ending::Stopped(status), |report| Ending::Reported(report.into())))
}

/// On Linux this is the running program even after a build or an install has replaced its file. Windows
/// lets nothing replace it, and the xtask runs a copy on every system.
pub fn this_program() -> Result<PathBuf> {
    Ok(if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? })
}

/// Ends a child `advent`, and any script that it runs.
pub fn stop(child: &mut Child) -> Result<()> {
    // Elsewhere a script's supervisor notices by itself.
    #[cfg(windows)]
    crate::script::job::end(child)?;
    child.kill()?;
    Ok(child.wait().map(drop)?)
}
