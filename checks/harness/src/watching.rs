//! Following a command that does not end.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// Far longer than any one crate takes to build. It only keeps a failing test from hanging.
const PATIENCE: Duration = Duration::from_mins(5);

/// A running `watch` or `play`, stopped when this is dropped.
pub struct Watch {
    process: Child,
    lines: Receiver<String>,
}

impl Watch {
    pub fn start(mut command: Command) -> Self {
        let (output, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { process: command.spawn().unwrap(), lines }
    }

    /// Waits for a line with these words. Several saves may or may not make one run, so it waits
    /// through a few.
    #[track_caller]
    pub fn comes_to(&self, words: &str) {
        const MOST_RUNS: usize = 4;
        let mut seen = String::new();
        while seen.matches("Watching").count() < MOST_RUNS
            && let Ok(line) = self.lines.recv_timeout(PATIENCE)
        {
            if line.contains(words) {
                return;
            }
            seen.extend([&line, "\n"]);
        }
        panic!("no {words:?} in:\n{seen}");
    }

    /// Waits for lines with these words, in this order, within one run. Gives the other lines.
    #[track_caller]
    pub fn shows(&self, expected: &[&str]) -> String {
        let mut seen = Vec::new();
        for words in expected {
            loop {
                let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                    panic!("`watch` went silent after:\n{}", seen.join("\n"));
                };
                if line.contains(words) {
                    break;
                }
                let is_over = line.starts_with("Watching");
                seen.push(line);
                assert!(!is_over, "no {words:?} in:\n{}", seen.join("\n"));
            }
        }
        seen.join("\n")
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
