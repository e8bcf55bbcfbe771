//! Running the player's command line, and collecting what it prints.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use advent_run::printed::{Ending, is_labelled};
use anyhow::Result;
use wait_timeout::ChildExt;

use super::job;
use super::pattern::{INPUT_VARIABLE, ROOT_VARIABLE};
use crate::screen::terminal::{FAINT, note, plain};

/// A solver that hangs may print without end, so only this much of each end is kept.
const KEPT_BYTES: usize = 4 << 20;
const LONGEST_LINE: u64 = 1 << 16;
/// A process that could not be ended may hold the output open for good.
const WAIT_FOR_OUTPUT: Duration = Duration::from_secs(2);

/// Whether the player sees what the solver prints besides its labelled answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Echo {
    /// On standard error, as it comes.
    Shown,
    /// Not at all.
    Hidden,
}

pub struct Call<'a> {
    pub command: &'a str,
    /// Where it runs.
    pub folder: &'a Path,
    /// The project's folder, or its scratch copy.
    pub root: &'a Path,
    pub input: &'a Path,
}

pub struct Ended {
    pub ending: Ending,
    pub output: String,
    pub time: Duration,
}

impl Call<'_> {
    /// None of the command's processes is left when this returns.
    pub fn run(&self, timeout: Option<Duration>, echo: Echo) -> Result<Ended> {
        let mut shell = job::shell(self.command, self.input)?;
        shell.current_dir(self.folder).stdout(Stdio::piped()).stderr(Stdio::piped());
        shell.env(INPUT_VARIABLE, self.input).env(ROOT_VARIABLE, self.root);
        // Python would hold back part 1's answer until the end, and on Windows refuse to print `█`.
        shell.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
        let start = Instant::now();
        let mut child = shell.spawn()?;
        let output = child.stdout.take().map(|stream| Transcript::follow(stream, echo));
        let errors = child.stderr.take().map(|stream| Transcript::follow(stream, echo));
        // Closing this tells the job to end, and waiting would close it.
        let lifeline = child.stdin.take();
        let status = child.wait_timeout(timeout.unwrap_or(Duration::from_hours(24 * 365)))?;
        let time = start.elapsed();
        drop(lifeline);
        job::end(&mut child)?;
        let [output, errors] =
            [output, errors].map(|it| it.map(Transcript::text).unwrap_or_default());
        let ending = match status {
            None => Ending::TimedOut,
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(cause(status, &errors)),
        };
        Ok(Ended { ending, output, time })
    }
}

/// The status, and the line of standard error that most likely says why.
fn cause(status: ExitStatus, errors: &str) -> String {
    let lines: Vec<_> = errors.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let names_an_error = |line: &&str| {
        let head = line.split_once(':').map_or(*line, |(head, _)| head);
        head.ends_with("Error") || head.contains("Exception") || head.starts_with("error[")
    };
    let panic = lines.windows(2).find_map(|pair| {
        Some(format!("panicked at {} {}", pair[0].split_once("panicked at ")?.1, pair[1]))
    });
    let words = panic
        .or_else(|| Some((*lines.iter().rfind(|it| names_an_error(it)).or(lines.last())?).into()));
    let python_line = lines.iter().rev().find_map(|line| {
        let (file, rest) = line.strip_prefix("File \"")?.split_once("\", ")?;
        Some(format!(" ({}, {})", Path::new(file).file_name()?.display(), rest.split(',').next()?))
    });
    let words = words.map(|words| format!(": {words}{}", python_line.unwrap_or_default()));
    format!("it stopped ({status}){}", words.unwrap_or_default())
}

/// The start and the end of what a stream has given so far.
struct Transcript {
    kept: Arc<Mutex<(Vec<u8>, VecDeque<u8>)>>,
    /// Its sender is dropped when the stream ends.
    end: Receiver<()>,
}

impl Transcript {
    fn follow(stream: impl Read + Send + 'static, echo: Echo) -> Self {
        let (kept, (sender, end)) =
            (Arc::new(Mutex::new((Vec::new(), VecDeque::new()))), channel());
        let (shared, mut stream, mut line) =
            (Arc::clone(&kept), BufReader::new(stream), Vec::new());
        std::thread::spawn(move || {
            while let Ok(1..) = (&mut stream).take(LONGEST_LINE).read_until(b'\n', &mut line)
                && let Ok(mut kept) = shared.lock()
            {
                let (head, tail) = &mut *kept;
                if head.len() < KEPT_BYTES {
                    head.extend(&line);
                } else {
                    tail.extend(&line);
                    tail.drain(..tail.len().saturating_sub(KEPT_BYTES));
                }
                if echo == Echo::Shown {
                    show(&String::from_utf8_lossy(&line));
                }
                line.clear();
            }
            drop(sender);
        });
        Self { kept, end }
    }

    fn text(self) -> String {
        let _ = self.end.recv_timeout(WAIT_FOR_OUTPUT);
        let (mut head, tail) =
            std::mem::take(&mut *self.kept.lock().unwrap_or_else(PoisonError::into_inner));
        head.extend(tail);
        String::from_utf8_lossy(&head).into()
    }
}

fn show(line: &str) {
    // What comes before a carriage return was meant to be overwritten.
    let line = line.trim_end().rsplit('\r').next().unwrap_or_default();
    if !is_labelled(line) {
        note(format_args!("  {FAINT}│{FAINT:#} {}", plain(line.replace('\t', "    "))));
    }
}
