//! Everything that the page shows with no solver loaded. Its build asks once, and writes files.

use advent_puzzle::{Day, Part};
use advent_run::lesson::{Hint, Lesson, Trap};
use advent_run::technique::Technique;
use serde_json::{Value, json};

use crate::fault::Fault;

pub fn of(days: &[&Day]) -> Result<Value, Fault> {
    let days: Vec<_> = days.iter().map(|day| entry(day)).collect::<Result<_, _>>()?;
    Ok(json!({ "days": days, "techniques": Technique::all() }))
}

fn entry(day: &Day) -> Result<Value, Fault> {
    let has_part2 = day.solvers().iter().any(|solver| solver.part() == Part::Two);
    let params = day.all_params().iter();
    let params: Vec<_> =
        params.map(|it| json!({ "name": it.name(), "about": it.describe() })).collect();
    Ok(json!({
        "year": day.year(),
        "day": day.number(),
        "title": day.title(),
        "parts": if has_part2 { 2 } else { 1 },
        "hasSmall": day.generate_small(0).is_some(),
        "hasPicture": day.frames().is_some(),
        "params": params,
        "lesson": Lesson::of(day).map_err(Fault::new)?.as_ref().map(lesson),
    }))
}

fn lesson(lesson: &Lesson) -> Value {
    let hint =
        |hint: &Hint| json!({ "text": hint.text, "technique": hint.technique.map(|it| it.name) });
    let trap = |Trap { about, input, part1, part2, note, .. }: &Trap| json!({ "about": about, "input": input, "answers": [part1, part2], "note": note });
    json!({
        "hints": lesson.hints.each_ref().map(|hints| hints.iter().map(hint).collect::<Value>()),
        "explanation": lesson.explanation,
        "traps": lesson.traps.iter().map(trap).collect::<Value>(),
    })
}
