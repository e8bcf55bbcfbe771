//! Compares `advent` with an independent solver on traps and samples, which tests those too.
//!
//! Usage: `outside ADVENT SEEDS [YEAR/DAY]...`, where ADVENT is the built program.

use std::error::Error;
use std::io::Write;
use std::process::{Command, ExitCode, Stdio};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Case {
    name: String,
    input: String,
    parts: Vec<u8>,
}

fn main() -> Result<ExitCode> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [advent, seeds, chosen @ ..] = &arguments[..] else {
        return Err("usage: outside ADVENT SEEDS [YEAR/DAY]...".into());
    };
    let (seeds, mut differences) = (seeds.parse::<u64>()?, 0);
    for (year, day) in days(advent, chosen)? {
        let (cases, mut agreeing) = (cases(advent, year, day, seeds)?, 0);
        for Case { name, input, parts } in &cases {
            let found = compare(advent, year, day, input, parts)?;
            for difference in &found {
                println!("{year}/{day:02} {name}: {difference}");
            }
            agreeing += usize::from(found.is_empty());
        }
        println!("{year}/{day:02}: {agreeing} of {} inputs agree", cases.len());
        differences += cases.len() - agreeing;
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

/// The day's traps, and a small and a real-size sample for each seed.
fn cases(advent: &str, year: u16, day: u8, seeds: u64) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (number, line) in
        (1..).zip(output(advent, &format!("traps {year} {day} --json"), "")?.lines())
    {
        let trap: Value = serde_json::from_str(line)?;
        let input = trap["input"].as_str().ok_or("a trap has no input")?.into();
        let parts = (1..=2).filter(|part| trap[format!("part{part}")].is_string()).collect();
        cases.push(Case { name: format!("trap {number}"), input, parts });
    }
    let is_last = day == if year < 2025 { 25 } else { 12 };
    for options in
        (0..seeds).flat_map(|seed| [format!("--seed {seed}"), format!("--small --seed {seed}")])
    {
        let input = output(advent, &format!("sample {year} {day} {options}"), "")?;
        let parts = if is_last { vec![1] } else { vec![1, 2] };
        cases.extend((!input.is_empty()).then_some(Case { name: options, input, parts }));
    }
    Ok(cases)
}

fn compare(advent: &str, year: u16, day: u8, input: &str, parts: &[u8]) -> Result<Vec<String>> {
    let report = output(advent, &format!("run {year} {day} --input - --json"), input)?;
    let report: Value = serde_json::from_str(&report)?;
    let difference = |&part: &u8| {
        let theirs = std::panic::catch_unwind(|| advent_of_code::solve(year, day, part, input));
        let (ours, theirs) =
            (&report[format!("part{part}")], theirs.unwrap_or(Err("a panic".into())));
        let agree = theirs.as_deref().is_ok_and(|theirs| ours == theirs);
        (!agree).then(|| {
            format!("part {part} is {ours} (error: {}), theirs {theirs:?}", report["error"])
        })
    };
    Ok(parts.iter().filter_map(difference).collect())
}

fn output(advent: &str, arguments: &str, input: &str) -> Result<String> {
    let mut command = Command::new(advent);
    command.args(arguments.split(' ')).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no standard input")?.write_all(input.as_bytes())?;
    Ok(String::from_utf8(child.wait_with_output()?.stdout)?)
}
