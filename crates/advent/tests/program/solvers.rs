//! Every day answers its sample as a user might have saved it. Every `#[aoc]` function, run through
//! aoc-runner's `Factory` on the clean text, agrees with those answers.

use advent_puzzle::{Day, Part, Result};

use crate::capped;
use crate::every_day::{check_days, cleaned};

fn faults(day: &Day) -> Result<Vec<String>> {
    let sample = cleaned(day, &day.generate(0, 1).unwrap());
    day.prepare(&sample).ok_or("it has no direct path")??;

    let line_end = if day.trims_lines() { " \t\r\n" } else { "\r\n" };
    let saved = format!("\u{feff}\n{sample}\n\n").replace('\n', line_end);
    let answers = capped::answers(day, saved.as_bytes())?;

    let is_last = day.number() == if day.year() < 2025 { 25 } else { 12 };
    let mut faults = Vec::new();
    for (part, expected) in Part::BOTH.into_iter().zip(answers).take(if is_last { 1 } else { 2 }) {
        let expected = expected.ok_or(format!("part {part} is unsolved"))?;
        let solvers = day.solvers().iter().filter(|solver| solver.part() == part);
        if solvers.clone().all(|solver| solver.name().is_some()) {
            faults.push(format!("part {part} has no main solver"));
        }
        for solver in solvers {
            let found = solver.prepare(&sample)?.solve(part)?;
            if found != expected {
                let name = solver.name().unwrap_or("main");
                faults.push(format!("part {part}, {name}: {found}, not {expected}"));
            }
        }
    }
    Ok(faults)
}

#[test]
fn every_solver_agrees_with_the_command_on_a_saved_sample() {
    check_days(|day| faults(day).unwrap_or_else(|error| vec![error.to_string()]));
}
