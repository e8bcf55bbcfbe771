//! Every lesson has the form, and every trap and small sample is right.

use advent_puzzle::{Day, Part, Result};
use advent_run::lesson::{Lesson, Trap, file_of};
use advent_run::text::Cleaned;

use crate::every_day::check_days;

/// A trap or a small sample is for reading. Most are far below this.
const MOST_BYTES: usize = 1500;
const SEEDS: u64 = 12;

fn parts_of(day: &Day) -> impl Iterator<Item = Part> {
    Part::BOTH.into_iter().filter(|&part| day.solvers().iter().any(|it| it.part() == part))
}

fn in_lesson(day: &Day) -> Vec<String> {
    let lesson = match Lesson::of(day) {
        Ok(Some(lesson)) => lesson,
        Ok(None) => return vec!["it has no lesson".into()],
        Err(broken) => return vec![broken.to_string()],
    };
    let (file, mut faults) = (file_of(day), Vec::new());
    if lesson.title != day.title() {
        faults.push(format!("{file}, line 1: the title is not the day's"));
    }
    if !parts_of(day).eq(Part::BOTH.into_iter().filter(|it| !lesson.hints[it.index()].is_empty())) {
        faults.push(format!("{file}: each part of the puzzle needs hints, and no other"));
    }
    for trap in &lesson.traps {
        let place = |fault| format!("{file}, line {}: {fault}", trap.line);
        faults.extend(in_trap(day, trap).into_iter().map(place));
    }
    faults
}

fn in_trap(day: &Day, trap: &Trap) -> Vec<String> {
    let input = Cleaned::new(&trap.input, day.trims_lines()).text;
    let mut faults = Vec::from_iter(in_shape(day, &input).err().map(|fault| fault.to_string()));
    for solver in day.solvers() {
        let (part, name) = (solver.part(), solver.name().unwrap_or("main"));
        let Some(expected) = trap.answer(part) else { continue };
        match solver.prepare(&input).and_then(|prepared| prepared.solve(part)) {
            Ok(found) if found == expected => {}
            found => faults.push(format!("part {part}, {name} solver: {found:?}, not {expected}")),
        }
    }
    faults
}

fn in_shape(day: &Day, input: &str) -> Result<()> {
    advent_puzzle::ensure!(input.len() <= MOST_BYTES, "it has over {MOST_BYTES} bytes");
    advent_puzzle::ensure!(day.is_realistic(input), "it fails the day's `realistic` check");
    Ok(())
}

/// Each small sample must be short, be like a real input, and have an answer to every part.
fn in_samples(day: &Day) -> Vec<String> {
    let check = |sample: &str| {
        let input = Cleaned::new(sample, day.trims_lines()).text;
        in_shape(day, &input)?;
        let prepared = day.prepare(&input).ok_or("the day has no direct path")??;
        parts_of(day).try_for_each(|part| prepared.solve(part).map(drop))
    };
    let small = (1..=SEEDS).filter_map(|seed| {
        let fault = check(&day.generate_small(seed)?).err()?;
        Some(format!("sample --small --seed {seed}: {fault}"))
    });
    let unlike = day.generate(1, 1).filter(|it| !day.is_realistic(it.trim_matches('\n')));
    small.chain(unlike.map(|_| "its sample fails its `realistic` check".into())).collect()
}

#[test]
fn every_lesson_has_the_form_and_every_solver_passes_its_traps() {
    check_days(in_lesson);
}

#[test]
fn small_samples_are_valid_and_like_real_inputs() {
    check_days(in_samples);
}
