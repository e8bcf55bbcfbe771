//! Running the built `advent` as a user does, under the caps that every day must keep to.

use std::fs;
use std::io::{self, BufRead, BufReader, PipeReader};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use advent_puzzle::Day;
use serde_json::{Value, json};

/// For each input. The test profile runs a day up to five times as slowly as a release does.
const TIME_CAP: Duration = Duration::from_secs(if cfg!(debug_assertions) { 30 } else { 10 });
const MEMORY_CAP_KIB: u64 = 2 << 20;

/// The JSON line of `run` on one input, or how the run misbehaved.
pub type Outcome = Result<Value, String>;

/// The answers to a file with these bytes, or why there are none.
pub fn answers(day: &Day, bytes: &[u8]) -> Result<[Option<String>; 2], String> {
    let report = run_each(day, &[bytes], &[]).remove(0)?;
    match report["error"].as_str() {
        Some(error) => Err(error.into()),
        None => Ok(["part1", "part2"].map(|part| report[part].as_str().map(String::from))),
    }
}

/// The outcome for each of `files`. One process takes them all, unless one of them stops it.
pub fn run_each(day: &Day, files: &[&[u8]], flags: &[&str]) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    while outcomes.len() < files.len() {
        outcomes.extend(run_until_stopped(day, &files[outcomes.len()..], flags));
    }
    outcomes
}

/// The outcomes for the first of `files`, up to one that crashes or hangs.
fn run_until_stopped(day: &Day, files: &[&[u8]], flags: &[&str]) -> Vec<Outcome> {
    let inputs = tempfile::tempdir().unwrap();
    let examples = inputs.path().join(format!("{}/day{:02}", day.year(), day.number()));
    fs::create_dir_all(&examples).unwrap();
    for (index, bytes) in files.iter().enumerate() {
        fs::write(examples.join(format!("{index:06}.txt")), bytes).unwrap();
    }
    let (output, sink) = io::pipe().unwrap();
    let mut child = capped_advent()
        .args(["run", &day.year().to_string(), &day.number().to_string(), "--example", "--json"])
        .args(flags)
        .env("ADVENT_INPUTS", inputs.path())
        .env("RUST_BACKTRACE", "0")
        .stdout(sink.try_clone().unwrap())
        .stderr(sink)
        .spawn()
        .unwrap();

    let (lines, mut outcomes, mut any_refused) = (lines_of(output), Vec::new(), false);
    for _ in files {
        match next_report(&lines) {
            Ok((report, printed)) => {
                any_refused |= report["error"].is_string();
                outcomes.push(unless_it_panicked(report, &printed));
            }
            Err(fault) => {
                child.kill().unwrap();
                outcomes.push(Err(format!("{fault} ({})", child.wait().unwrap())));
                return outcomes;
            }
        }
    }
    // The end of the output comes when the process ends by itself.
    let end = std::iter::repeat_with(|| lines.recv_timeout(TIME_CAP)).find_map(Result::err);
    let has_ended = end == Some(RecvTimeoutError::Disconnected);
    if !has_ended {
        child.kill().unwrap();
    }
    let status = child.wait().unwrap();
    if !has_ended || status.code() != Some(any_refused.into()) {
        outcomes[files.len() - 1] = Err(format!("it did not end as its reports say: {status}"));
    }
    outcomes
}

/// The next JSON line, with what was printed before it.
fn next_report(lines: &Receiver<String>) -> Result<(Value, String), String> {
    let mut printed = String::new();
    loop {
        match lines.recv_timeout(TIME_CAP) {
            Ok(line) => match serde_json::from_str::<Value>(&line) {
                Ok(report) if report.get("micros").is_some() => return Ok((report, printed)),
                _ => printed.extend([&line, "\n"]),
            },
            Err(RecvTimeoutError::Timeout) => return Err(format!("no answer in {TIME_CAP:?}")),
            Err(RecvTimeoutError::Disconnected) => return Err(format!("it died: {printed}")),
        }
    }
}

/// `run` reports a panic as it does a refusal. An overflow is such a panic, and in a build
/// without overflow checks it would have been a wrong answer.
fn unless_it_panicked(report: Value, printed: &str) -> Outcome {
    let texts = [report["error"].as_str().unwrap_or_default(), printed];
    match texts.iter().find(|text| text.contains("panicked") || text.contains("with overflow")) {
        Some(fault) => Err(fault.trim().into()),
        None => Ok(report),
    }
}

/// A pipe cannot be read with a timeout, but a channel can.
fn lines_of(output: PipeReader) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let read = BufReader::new(output).lines();
    std::thread::spawn(move || read.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    lines
}

fn capped_advent() -> Command {
    let advent = env!("CARGO_BIN_EXE_advent");
    if !cfg!(target_os = "linux") {
        return Command::new(advent);
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {MEMORY_CAP_KIB} && exec \"$@\""), "sh", advent]);
    // The allocator reserves address space for each thread, and never touches most of it.
    shell.env("MALLOC_ARENA_MAX", "2");
    shell
}

#[test]
fn an_overflow_is_a_fault_and_a_refusal_is_not() {
    let overflow = std::panic::catch_unwind(|| std::hint::black_box(u8::MAX) + 1);
    let panic = overflow.expect_err("without overflow checks, these tests would miss an overflow");
    let message = panic.downcast_ref::<&str>().unwrap();
    assert!(unless_it_panicked(json!({ "error": message }), "").is_err());
    assert!(unless_it_panicked(json!({ "error": null }), "thread '1' panicked").is_err());
    assert!(unless_it_panicked(json!({ "error": "the sum does not fit in 64 bits" }), "").is_ok());
}
