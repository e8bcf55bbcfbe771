//! Running the built `advent` as a user does, under the caps that every day must keep to.

use std::fs::{self, File};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use advent_puzzle::Day;
use serde_json::Value;
use wait_timeout::ChildExt;

/// The test profile runs a day up to five times as slowly as a release does.
const TIME_CAP: Duration = Duration::from_secs(if cfg!(debug_assertions) { 30 } else { 10 });
const MEMORY_CAP_KIB: u64 = 2 << 20;

/// The JSON line of `run` on a file with these bytes, or how the run misbehaved.
pub fn run(day: &Day, bytes: &[u8]) -> Result<Value, String> {
    let folder = tempfile::tempdir().unwrap();
    let [input, stdout, stderr] =
        ["input.txt", "stdout", "stderr"].map(|name| folder.path().join(name));
    fs::write(&input, bytes).unwrap();
    let mut child = capped_advent()
        .args(["run", &day.year().to_string(), &day.number().to_string(), "--json", "--input"])
        .arg(&input)
        .env("ADVENT_INPUTS", folder.path())
        .env("RUST_BACKTRACE", "0")
        .stdout(File::create(&stdout).unwrap())
        .stderr(File::create(&stderr).unwrap())
        .spawn()
        .unwrap();
    let in_time = child.wait_timeout(TIME_CAP).unwrap().is_some();
    child.kill().unwrap();
    let status = child.wait().unwrap();
    let errors = fs::read_to_string(stderr).unwrap();
    match serde_json::from_slice::<Value>(&fs::read(stdout).unwrap()) {
        _ if !in_time => Err(format!("still running after {TIME_CAP:?}")),
        Ok(report)
            if !errors.contains("panicked")
                && status.code() == Some(report["error"].is_string().into()) =>
        {
            Ok(report)
        }
        _ => Err(format!("{status}: {}", errors.trim())),
    }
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

/// Runs `find_faults` on every day, and fails with all that it finds. A day needs a generator.
pub fn check_days(find_faults: impl Fn(&Day) -> Vec<String> + Sync) {
    let queue = Mutex::new(advent::DAYS.iter());
    let faults = Mutex::new(Vec::new());
    let next_day = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(day) = next_day() {
                    let name = |fault| format!("{}/{:02}: {fault}", day.year(), day.number());
                    let found = match day.generate(0, 1) {
                        Some(_) => find_faults(day),
                        None => vec!["it has no generator, so it cannot be checked".into()],
                    };
                    faults.lock().unwrap().extend(found.into_iter().map(name));
                }
            });
        }
    });
    let faults = faults.into_inner().unwrap();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
