//! `cmd`, whose tree of processes `taskkill` ends.

use std::fs::File;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use anyhow::Result;

pub fn shell(command: &str, input: &Path) -> Result<Command> {
    let mut shell = Command::new("cmd");
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{command}\"")).stdin(File::open(input)?);
    Ok(shell)
}

pub fn end(shell: &mut Child) -> Result<()> {
    if shell.try_wait()?.is_none() {
        Command::new("taskkill").args(["/T", "/F", "/PID", &shell.id().to_string()]).output()?;
        // If that failed, waiting for a process that hangs would hang too.
        shell.kill()?;
    }
    Ok(shell.wait().map(drop)?)
}

/// Windows needs no supervisor.
pub fn supervise_if_asked() {}
