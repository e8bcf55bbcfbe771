//! Running the player's command line, and leaving none of its processes behind.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait_timeout::ChildExt;

use self::job::Job;

/// Only the end of the output matters, and a solver that hangs may print without end.
const KEPT_BYTES: usize = 1 << 16;
/// A process that has left the job, such as a build server, may hold the output open for good.
const WAIT_FOR_OUTPUT: Duration = Duration::from_millis(250);

pub struct Ended {
    pub status: ExitStatus,
    /// The last lines of standard output that are not blank, trimmed.
    pub output: Vec<String>,
    /// The same of standard error.
    pub errors: Vec<String>,
    pub time: Duration,
}

/// Runs `command` with `input` on its standard input. Gives `None` if it takes too long.
pub fn run(command: &str, input: &Path, timeout: Duration) -> Result<Option<Ended>> {
    let job = Job::new().context("cannot start the shell")?;
    let mut shell = job.shell(command);
    shell.stdin(File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = shell.spawn().context("cannot start the shell")?;
    let tails = [child.stdout.take().map(Tail::follow), child.stderr.take().map(Tail::follow)];
    let (status, time) = (child.wait_timeout(timeout)?, start.elapsed());
    job.end(&mut child)?;
    let [output, errors] = tails.map(|tail| tail.map(Tail::lines).unwrap_or_default());
    Ok(status.map(|status| Ended { status, output, errors, time }))
}

/// The end of what a stream has given so far.
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Its sender is dropped when the stream ends.
    end: Receiver<()>,
}

impl Tail {
    fn follow(mut stream: impl Read + Send + 'static) -> Self {
        let (bytes, (sender, end)) = (Arc::new(Mutex::new(Vec::new())), channel());
        let kept = Arc::clone(&bytes);
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = stream.read(&mut buffer)
                && let Ok(mut kept) = kept.lock()
            {
                kept.extend(&buffer[..length]);
                let excess = kept.len().saturating_sub(KEPT_BYTES);
                kept.drain(..excess);
            }
            drop(sender);
        });
        Self { bytes, end }
    }

    fn lines(self) -> Vec<String> {
        let _ = self.end.recv_timeout(WAIT_FOR_OUTPUT);
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        let text = String::from_utf8_lossy(&bytes);
        text.split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(Into::into)
            .collect()
    }
}

#[cfg(unix)]
mod job {
    use std::io::Result;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// A process group. Its leader ends it when its own input closes, which also happens if this
    /// process is interrupted or killed.
    pub struct Job(Child);

    impl Job {
        pub fn new() -> Result<Self> {
            let mut leader = Command::new("/bin/sh");
            leader.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
            leader
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .map(Self)
        }

        pub fn shell(&self, command: &str) -> Command {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", command]).process_group(self.0.id() as i32);
            shell
        }

        pub fn end(mut self, shell: &mut Child) -> Result<()> {
            self.0.wait()?;
            // It may have left the group.
            shell.kill()?;
            shell.wait().map(drop)
        }
    }
}

#[cfg(windows)]
mod job {
    use std::io::Result;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    /// A shell and the processes under it.
    pub struct Job;

    impl Job {
        pub fn new() -> Result<Self> {
            Ok(Self)
        }

        pub fn shell(&self, command: &str) -> Command {
            let mut shell = Command::new("cmd");
            shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
            shell
        }

        pub fn end(self, shell: &mut Child) -> Result<()> {
            if shell.try_wait()?.is_none() {
                Command::new("taskkill")
                    .args(["/T", "/F", "/PID", &shell.id().to_string()])
                    .output()?;
            }
            shell.wait().map(drop)
        }
    }
}
