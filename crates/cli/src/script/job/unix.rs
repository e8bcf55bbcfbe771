//! The shell runs under a supervisor, which is this program again.
//!
//! A process group is not enough: `timeout` moves its command to a group of its own, and a solver
//! can stop its group. So the supervisor starts a session, which also leaves the solver no terminal
//! to wait for. It ends all that is under it when the shell ends, or when its own standard input
//! closes. That also happens if the command that started it is interrupted or killed.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::Result;
use rustix::process::{self, Pid, Signal, WaitOptions};

use crate::running::child_process::this_program;

const FLAG: &str = "--supervise-solver";
/// A solver may start processes while they are being ended, but not for ever.
const MOST_SWEEPS: usize = 100;

pub fn shell(command: &str, input: &Path) -> Result<Command> {
    let mut supervisor = Command::new(this_program()?);
    supervisor.args([FLAG, command]).arg(input).stdin(Stdio::piped());
    Ok(supervisor)
}

/// Its standard input has been closed, so it is ending already.
pub fn end(supervisor: &mut Child) -> Result<()> {
    Ok(supervisor.wait().map(drop)?)
}

/// Does not return if this process was started as a supervisor.
pub fn supervise_if_asked() {
    let arguments: Vec<OsString> = std::env::args_os().take(4).collect();
    if let [_, flag, command, input] = &arguments[..]
        && flag == FLAG
    {
        let status = supervise(command, input).unwrap_or_else(|error| {
            eprintln!("cannot start the shell: {error}");
            127
        });
        std::process::exit(status)
    }
}

/// Gives the shell's exit status, as a shell would.
fn supervise(command: &OsString, input: &OsString) -> Result<i32> {
    process::setsid()?;
    // A process whose parent ends then comes to this one, even from another session. qemu refuses
    // this, and there the session has to do, as on other systems.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let mut shell = Command::new("/bin/sh");
    let mut shell =
        shell.arg("-c").arg(command).stdin(File::open(input)?).process_group(0).spawn()?;
    let group = Pid::from_child(&shell);
    std::thread::spawn(move || {
        let _ = std::io::stdin().read(&mut [0]);
        let _ = process::kill_process_group(group, Signal::KILL);
        // The shell may have left its group.
        let _ = process::kill_process(group, Signal::KILL);
    });
    let status = shell.wait()?;
    let _ = process::kill_process_group(group, Signal::KILL);
    for _ in 0..MOST_SWEEPS {
        let left = left_behind();
        if left.is_empty() {
            break;
        }
        for pid in left {
            let _ = process::kill_process(pid, Signal::KILL);
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
    Ok(status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or_default()))
}

/// This process's children, and the others of its session. Theirs become its own as each is ended.
#[cfg(target_os = "linux")]
fn left_behind() -> Vec<Pid> {
    // Nearly always there are none, and this tells so without reading every process.
    let adopts_orphans = matches!(process::child_subreaper(), Ok(Some(_)));
    if adopts_orphans && process::wait(WaitOptions::NOHANG).is_err() {
        return Vec::new();
    }
    let own = process::getpid();
    let left = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = std::fs::read(entry.path().join("stat")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let field = |index| status.rsplit_once(") ")?.1.split(' ').nth(index)?.parse().ok();
        let [parent, session] = [1, 3].map(field);
        (pid != own && [parent, session].contains(&Some(std::process::id()))).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(left).collect()
}

/// The other processes of this session.
#[cfg(not(target_os = "linux"))]
fn left_behind() -> Vec<Pid> {
    let listing = Command::new("/bin/ps").args(["-A", "-o", "pid="]).output();
    let listing = listing.map(|listing| listing.stdout).unwrap_or_default();
    let (listing, own) = (String::from_utf8_lossy(&listing), process::getpid());
    let all = listing.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?));
    all.filter(|&pid| pid != own && process::getsid(Some(pid)) == Ok(own)).collect()
}
