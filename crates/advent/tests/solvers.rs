//! Every `#[aoc]` function, run through aoc-runner's `Factory`, agrees with the day's direct path.

#[allow(dead_code, reason = "this test runs the days in its own process")]
mod common;

use advent_puzzle::{Day, Part, Result};

fn faults(day: &Day) -> Result<Vec<String>> {
    let sample = day.generate(0, 1).unwrap();
    let lines = sample.lines().map(|line| if day.trims_lines() { line.trim_end() } else { line });
    let sample = lines.collect::<Vec<_>>().join("\n");
    let sample = sample.trim_matches('\n');
    let direct = day.prepare(sample).ok_or("it has no direct path")??;

    let is_last = day.number() == if day.year() < 2025 { 25 } else { 12 };
    let mut faults = Vec::new();
    for &part in &Part::BOTH[..if is_last { 1 } else { 2 }] {
        let expected = direct.solve(part)?;
        let solvers = day.solvers().iter().filter(|solver| solver.part() == part);
        if solvers.clone().all(|solver| solver.name().is_some()) {
            faults.push(format!("part {part} has no main solver"));
        }
        for solver in solvers {
            let found = solver.prepare(sample)?.solve(part)?;
            if found != expected {
                let name = solver.name().unwrap_or("main");
                faults.push(format!("part {part}, {name}: {found}, not {expected}"));
            }
        }
    }
    Ok(faults)
}

#[test]
fn every_solver_agrees_with_the_direct_path() {
    common::check_days(|day| faults(day).unwrap_or_else(|error| vec![error.to_string()]));
}
