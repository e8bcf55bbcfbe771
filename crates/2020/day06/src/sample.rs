//! Groups of up to five, who share some answers and add a few of their own.

use advent_puzzle::Rng;
use itertools::Itertools;

const GROUPS: usize = 480;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..GROUPS * scale).map(|_| group(rng)).join("\n\n")
}

fn group(rng: &mut Rng) -> String {
    let mut questions = ('a'..='z').collect_vec();
    rng.shuffle(&mut questions);
    let (shared, others) = questions.split_at(rng.usize(..=20).min(rng.usize(..=24)));
    let people = rng.usize(1..=5).max(rng.usize(1..=2));
    let mut person = || {
        let count = rng.usize(usize::from(shared.is_empty())..=4);
        let mut answers = rng.choose_multiple(others, count);
        answers.extend(shared);
        rng.shuffle(&mut answers);
        String::from_iter(answers)
    };
    (0..people).map(|_| person()).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    let groups = rng.u8(1..=3);
    let person = |rng: &mut Rng| {
        let count = rng.usize(1..=3);
        let mut answers = rng.choose_multiple("abmz".chars(), count);
        rng.shuffle(&mut answers);
        String::from_iter(answers)
    };
    (0..groups).map(|_| (0..rng.u8(1..=3)).map(|_| person(rng)).join("\n")).join("\n\n")
}

/// Whether nobody gives one answer twice.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all(|person| person.bytes().all_unique())
}
