//! Every day, on damaged samples, gives an answer or an error: no panic, overflow, hang or runaway
//! memory.
//!
//! `DAMAGE_ROUNDS=50` tries harder. A failing input is kept, and the failure names its file.

use std::collections::HashSet;
use std::fs;

use advent_puzzle::{Day, Rng};

use crate::capped;
use crate::every_day::{check_days, cleaned};

const USUAL_ROUNDS: u64 = 2;

/// Their inputs are a key or a few numbers, so damage often leaves a valid one, on which part 2
/// takes tens of millions of steps. Unless `DAMAGE_ROUNDS` is set, only the first round runs it.
const LONG_IN_PART_2: [(u16, u8); 5] = [(2016, 5), (2016, 14), (2017, 15), (2020, 15), (2020, 23)];

type Damage = fn(&str, &mut Rng) -> String;

const DAMAGES: [(&str, Damage); 13] = [
    ("cut-short", |text, rng| text.chars().take(rng.usize(1..=text.len())).collect()),
    ("cut-at-a-line", |text, rng| edit_lines(text, rng, |lines, at| lines.truncate(at + 1))),
    ("first-line-alone", |text, _| text.lines().take(1).collect()),
    ("line-lost", |text, rng| edit_lines(text, rng, |lines, at| _ = lines.remove(at))),
    ("line-repeated", |text, rng| edit_lines(text, rng, |lines, at| lines.insert(at, lines[at]))),
    ("pasted-twice", |text, _| format!("{text}\n{text}")),
    ("wrong-character", |text, rng| with_character(text, char::from(rng.u8(b' '..=b'~')), rng)),
    ("misplaced-character", |text, rng| {
        with_character(text, text.as_bytes()[rng.usize(..text.len())].into(), rng)
    }),
    ("non-ascii", |text, rng| with_character(text, ['é', '−', '🎄', '\0'][rng.usize(..4)], rng)),
    ("zero", |text, rng| with_number(text, "0", rng)),
    ("negative", |text, rng| with_number(text, ["-1", "-2147483648"][rng.usize(..2)], rng)),
    ("large", |text, rng| {
        with_number(
            text,
            ["255", "65535", "999999", "2147483647", "4294967295"][rng.usize(..5)],
            rng,
        )
    }),
    ("huge", |text, rng| {
        let huge = ["9223372036854775807", "18446744073709551615", "99999999999999999999999999"];
        with_number(text, huge[rng.usize(..3)], rng)
    }),
];

fn edit_lines(text: &str, rng: &mut Rng, edit: fn(&mut Vec<&str>, usize)) -> String {
    let mut lines: Vec<_> = text.split('\n').collect();
    let at = rng.usize(..lines.len());
    edit(&mut lines, at);
    lines.join("\n")
}

fn with_character(text: &str, wrong: char, rng: &mut Rng) -> String {
    let at = rng.usize(..text.len());
    text.char_indices().map(|(index, right)| if index == at { wrong } else { right }).collect()
}

fn with_number(text: &str, wrong: &str, rng: &mut Rng) -> String {
    let runs: Vec<_> =
        text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    let numbers: Vec<_> =
        (0..runs.len()).filter(|&index| runs[index][0].is_ascii_digit()).collect();
    let Some(&at) = rng.choice(&numbers) else { return text.into() };
    String::from_utf8([&runs[..at].concat(), wrong.as_bytes(), &runs[at + 1..].concat()].concat())
        .unwrap()
}

/// A damaged sample, and a name for its file.
struct Case {
    name: String,
    seed: u64,
    text: String,
}

/// Leaves out what the day would get twice, or would not tell from the whole sample.
fn cases(day: &Day, rounds: u64) -> Vec<Case> {
    let (mut cases, mut seen) = (Vec::new(), HashSet::new());
    for seed in 0..rounds {
        let (sample, mut rng) = (day.generate(seed, 1).unwrap(), Rng::with_seed(seed));
        seen.insert(cleaned(day, &sample));
        for (kind, damage) in DAMAGES {
            let text = damage(&sample, &mut rng);
            if seen.insert(cleaned(day, &text)) {
                let name = format!("{}-{}-{kind}-{seed}.txt", day.year(), day.number());
                cases.push(Case { name, seed, text });
            }
        }
    }
    cases
}

fn faults(day: &Day, cases: &[Case], flags: &[&str]) -> Vec<String> {
    let files: Vec<_> = cases.iter().map(|case| case.text.as_bytes()).collect();
    let keep = |(case, outcome): (&Case, capped::Outcome)| {
        let fault = outcome.err()?;
        let file = format!("{}/{}", env!("CARGO_TARGET_TMPDIR"), case.name);
        fs::write(&file, &case.text).unwrap();
        Some(format!("{file}: {fault}"))
    };
    cases.iter().zip(capped::run_each(day, &files, flags)).filter_map(keep).collect()
}

#[test]
fn damaged_samples_give_an_answer_or_an_error() {
    let asked = std::env::var("DAMAGE_ROUNDS").ok().map(|rounds| rounds.parse().unwrap());
    check_days(|day| {
        let is_spared = asked.is_none() && LONG_IN_PART_2.contains(&(day.year(), day.number()));
        let (first_part, whole): (Vec<_>, Vec<_>) = cases(day, asked.unwrap_or(USUAL_ROUNDS))
            .into_iter()
            .partition(|case| is_spared && case.seed > 0);
        [faults(day, &whole, &[]), faults(day, &first_part, &["--part", "1"])].concat()
    });
}
