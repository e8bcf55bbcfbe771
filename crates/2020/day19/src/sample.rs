//! A grammar that shares the words of eight letters between rules 42 and 31, with messages that
//! match it or nearly do.

use advent_puzzle::Rng;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::fast::grammar::Grammar;
use crate::fast::words::Shape;
use crate::{Transmission, parse};

const MESSAGES: usize = 450;
const WORD: usize = 8;
const RESERVED: [usize; 5] = [0, 8, 11, 31, 42];

/// Rules for sets of words. They name each other by index until all are known and numbered.
#[derive(Default)]
struct Rules {
    alternatives: Vec<Vec<[usize; 2]>>,
    known: FxHashMap<Vec<String>, usize>,
}

impl Rules {
    /// The rule for `words`, which are sorted. It splits them by their first or last letter.
    fn rule(&mut self, rng: &mut Rng, words: Vec<String>) -> usize {
        if let Some(&rule) = self.known.get(&words) {
            return rule;
        }
        let mut alternatives = Vec::new();
        let by_first = rng.bool();
        for (terminal, letter) in ['a', 'b'].into_iter().enumerate() {
            let rests = words.iter().filter_map(|word| {
                if by_first { word.strip_prefix(letter) } else { word.strip_suffix(letter) }
            });
            let rests = rests.map(String::from).sorted().collect_vec();
            if !rests.is_empty() {
                let rest = self.rule(rng, rests);
                alternatives.push(if by_first { [terminal, rest] } else { [rest, terminal] });
            }
        }
        rng.shuffle(&mut alternatives);
        self.add(words, alternatives)
    }

    fn add(&mut self, words: Vec<String>, alternatives: Vec<[usize; 2]>) -> usize {
        self.known.insert(words, self.alternatives.len());
        self.alternatives.push(alternatives);
        self.alternatives.len() - 1
    }
}

fn transmission(rng: &mut Rng, length: usize, messages: usize) -> String {
    let spell =
        |word: usize| (0..length).map(|bit| ['a', 'b'][word >> bit & 1]).collect::<String>();
    let mut words = (0..1 << length).map(spell).collect_vec();
    rng.shuffle(&mut words);
    let (left, right) = words.split_at(words.len() / 2);
    let grammar = grammar(rng, left, right);
    let messages = (0..messages).map(|_| message(rng, left, right)).join("\n");
    format!("{grammar}\n\n{messages}")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    transmission(rng, WORD, MESSAGES * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let (length, messages) = (rng.usize(2..=3), rng.usize(2..=4));
    transmission(rng, length, messages)
}

/// Whether rules 0, 8 and 11 are the usual ones, and each message is words of rules 42 and 31.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|Transmission { rules, messages }| {
        let shape = Shape::of(&Grammar::new(&rules));
        shape.is_some_and(|shape| messages.iter().all(|message| shape.splits_cleanly(message)))
    })
}

fn grammar(rng: &mut Rng, left: &[String], right: &[String]) -> String {
    let mut rules = Rules::default();
    let [a, b, either] = [&["a"][..], &["b"], &["a", "b"]]
        .map(|words| rules.add(words.iter().map(|&word| word.into()).collect(), Vec::new()));
    let [left, right] =
        [left, right].map(|words| rules.rule(rng, words.iter().cloned().sorted().collect()));

    let free = (0..).filter(|number| !RESERVED.contains(number));
    let mut numbers = free.take(rules.alternatives.len() - 2).collect_vec();
    rng.shuffle(&mut numbers);
    numbers.insert(left, 42);
    numbers.insert(right, 31);

    let mut lines = vec![
        "0: 8 11".into(),
        "8: 42".into(),
        "11: 42 31".into(),
        format!("{}: \"a\"", numbers[a]),
        format!("{}: \"b\"", numbers[b]),
        format!("{}: {} | {}", numbers[either], numbers[a], numbers[b]),
    ];
    for (number, alternatives) in numbers.iter().zip(&rules.alternatives).skip(either + 1) {
        let body = alternatives
            .iter()
            .map(|pair| pair.map(|rule| numbers[rule]).iter().join(" "))
            .join(" | ");
        lines.push(format!("{number}: {body}"));
    }
    rng.shuffle(&mut lines);
    lines.join("\n")
}

fn message(rng: &mut Rng, left: &[String], right: &[String]) -> String {
    let on_right = if rng.bool() { 1 } else { rng.usize(1..=4) };
    let on_left = on_right + if on_right == 1 && rng.u8(..5) > 0 { 1 } else { rng.usize(1..=3) };
    let mut sides = [vec![left; on_left], vec![right; on_right]].concat();
    if rng.u8(..3) == 0 {
        rng.shuffle(&mut sides);
        sides.extend(rng.bool().then_some(right));
    }
    sides.iter().map(|words| words[rng.usize(..words.len())].as_str()).collect()
}
