//! Compares `advent` with an independent solver on samples, which tests the generators too.
//!
//! Usage: `outside ADVENT SEEDS [YEAR/DAY]...`, where ADVENT is the built program.

use std::error::Error;
use std::io::Write;
use std::process::{Command, ExitCode, Stdio};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<ExitCode> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [advent, seeds, chosen @ ..] = &arguments[..] else {
        return Err("usage: outside ADVENT SEEDS [YEAR/DAY]...".into());
    };
    let (seeds, mut differences) = (seeds.parse::<u64>()?, 0);
    for (year, day) in days(advent, chosen)? {
        let mut agreeing = 0;
        for seed in 0..seeds {
            let found = compare(advent, year, day, seed)?;
            for difference in &found {
                println!("{year}/{day:02} --seed {seed}: {difference}");
            }
            agreeing += u64::from(found.is_empty());
        }
        println!("{year}/{day:02}: {agreeing} of {seeds} samples agree");
        differences += seeds - agreeing;
    }
    Ok(if differences == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn days(advent: &str, chosen: &[String]) -> Result<Vec<(u16, u8)>> {
    let mut names = chosen.to_vec();
    if names.is_empty() {
        for line in output(advent, "run --json", "")?.lines() {
            let report: Value = serde_json::from_str(line)?;
            names.push(format!("{}/{}", report["year"], report["day"]));
        }
    }
    let date = |name: &String| {
        let (year, day) = name.split_once('/').ok_or("a day is YEAR/DAY")?;
        Ok((year.parse()?, day.parse()?))
    };
    names.iter().map(date).collect()
}

fn compare(advent: &str, year: u16, day: u8, seed: u64) -> Result<Vec<String>> {
    let sample = output(advent, &format!("sample {year} {day} --seed {seed}"), "")?;
    let report: Value = serde_json::from_str(&output(
        advent,
        &format!("run {year} {day} --input - --json"),
        &sample,
    )?)?;
    let difference = |part: u8| {
        let theirs = std::panic::catch_unwind(|| advent_of_code::solve(year, day, part, &sample));
        let (ours, theirs) =
            (&report[format!("part{part}")], theirs.unwrap_or(Err("a panic".into())));
        let agree = theirs.as_deref().is_ok_and(|theirs| ours == theirs);
        (!agree).then(|| {
            format!("part {part} is {ours} (error: {}), theirs {theirs:?}", report["error"])
        })
    };
    let is_last = day == if year < 2025 { 25 } else { 12 };
    Ok((1..=if is_last { 1 } else { 2 }).filter_map(difference).collect())
}

fn output(advent: &str, arguments: &str, input: &str) -> Result<String> {
    let mut command = Command::new(advent);
    let mut child =
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no standard input")?.write_all(input.as_bytes())?;
    Ok(String::from_utf8(child.wait_with_output()?.stdout)?)
}
