//! Every day, on damaged samples, gives an answer or an error: no panic, hang or runaway memory.
//!
//! `DAMAGE_ROUNDS=50` tries harder. A failing input is kept, and the failure names its file.

mod common;

use advent_puzzle::Rng;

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

#[test]
fn damaged_samples_give_an_answer_or_an_error() {
    let rounds = std::env::var("DAMAGE_ROUNDS").map_or(2, |rounds| rounds.parse().unwrap());
    common::check_days(|day| {
        let mut faults = Vec::new();
        for seed in 0..rounds {
            let (sample, mut rng) = (day.generate(seed, 1).unwrap(), Rng::with_seed(seed));
            for (name, damage) in DAMAGES {
                let damaged = damage(&sample, &mut rng);
                if damaged != sample
                    && let Err(fault) = common::run(day, damaged.as_bytes())
                {
                    let folder = env!("CARGO_TARGET_TMPDIR");
                    let file =
                        format!("{folder}/{}-{}-{name}-{seed}.txt", day.year(), day.number());
                    std::fs::write(&file, damaged).unwrap();
                    faults.push(format!("{file}: {fault}"));
                }
            }
        }
        faults
    });
}
