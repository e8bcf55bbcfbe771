//! A comparison's findings, as the page shows them.

use advent_run::compare::{Findings, Note, Tone, Verdict};
use serde_json::{Value, json};

pub fn of(findings: &Findings) -> Value {
    let lines = findings.lines().into_iter();
    let is_unwritten = findings.summaries().all(|(_, it)| it.verdict == Verdict::Unsolved);
    let notes = findings.notes.iter().chain(is_unwritten.then_some(&Note::Silent));
    json!({
        "lines": lines.map(|it| json!({ "tone": name(it.tone), "text": it.text })).collect::<Value>(),
        "counterexample": findings.counterexample,
        "notes": notes.filter_map(note).collect::<Value>(),
    })
}

fn name(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Mild => "mild",
        Tone::Bad => "bad",
        Tone::Faint => "faint",
        Tone::Input => "input",
        Tone::Plain => "plain",
    }
}

/// Its words, and what the page should offer with them.
fn note(note: &Note) -> Option<Value> {
    let text = match note {
        Note::AlwaysCrashes(_) => "Your solver fails on every input, so no small one can say more.",
        Note::Silent => {
            "Print each answer on a line of its own. With a label, as in `Part 1: 123`, it may \
             stand anywhere in the output."
        }
        Note::SameAnswer => {
            "Your solver gives the same answer whatever the input. If the input is written in the \
             code, read it from standard input or from a file instead."
        }
        Note::TooSlow(_) => "This probably needs a better idea, and not faster code.",
        Note::FixedSize => {
            "Your solver seems to count on the size of a real input, so small ones were left out."
        }
        Note::NeverRight => {
            "Your solver was right on no input. If it counts on the size of a real one, this small \
             input may show only that."
        }
        Note::WouldSpoil => {
            "The only small input found has the same answer as yours. It is not shown, as that \
             would give your answer away."
        }
        Note::CouldTryHarder => "This day also has traps and small inputs, which test odd cases.",
        // The page saves no counterexamples.
        Note::OnlySaved(_) => return None,
    };
    let offer = match note {
        Note::TooSlow(_) => Some("hint"),
        Note::CouldTryHarder => Some("thorough"),
        _ => None,
    };
    Some(json!({ "text": text, "offer": offer }))
}
