//! Labels such as `Part 1:`, `part two =` and `answer_a:`, and the values after them.

use advent_puzzle::Part;

/// The words that a part's number follows in a label. Where one begins another, it comes later.
const NOUNS: [&str; 11] =
    ["part", "answer", "solution", "result", "puzzle", "star", "task", "ans", "sol", "pt", "p"];
const NUMBERS: [[&str; 4]; 2] = [["one", "01", "1", "a"], ["two", "02", "2", "b"]];
const ORDINALS: [&str; 2] = ["first", "second"];
const UNITS: [&str; 13] = [
    "ns",
    "us",
    "µs",
    "μs",
    "ms",
    "s",
    "sec",
    "secs",
    "second",
    "seconds",
    "millis",
    "milliseconds",
    "microseconds",
];
/// Words of a line that is about a part, but does not give its answer.
const ASIDES: [&str; 9] =
    ["time", "took", "elapsed", "runtime", "test", "example", "sample", "debug", "progress"];
/// A label is at the start of its line, or after a few words such as `Day 3` or `The answer to`.
const LONGEST_PREAMBLE: usize = 48;

/// Where a label stands in a line.
struct Label {
    part: Part,
    start: usize,
    end: usize,
}

/// The last labelled value for each part. A label that ends its line is a heading, and its value is
/// on the next line. A value after `:` or `=` wins over one that is only in a sentence.
pub fn answers(lines: &[String]) -> [Option<String>; 2] {
    let mut found: [Option<(bool, String)>; 2] = [None, None];
    for (index, line) in lines.iter().enumerate() {
        let labels = labels_in(line);
        for (place, label) in labels.iter().enumerate() {
            let rest = &line[label.end..labels.get(place + 1).map_or(line.len(), |it| it.start)];
            let (between, after) = rest.split_once([':', '=']).unwrap_or((rest, rest));
            let before = if place == 0 { &line[..label.start] } else { "" };
            if is_aside(before) || is_aside(between) {
                continue;
            }
            let is_heading = !after.contains(char::is_alphanumeric) && !after.contains('?');
            let below = lines.get(index + 1).filter(|next| labels_in(next).is_empty());
            let text = if is_heading { below.map_or("", String::as_str) } else { after };
            let is_marked = between.len() < rest.len();
            let is_value = is_marked || is_heading && below.is_some() || is_one_value(text);
            let slot = &mut found[label.part.index()];
            if is_value && slot.as_ref().is_none_or(|(was_marked, _)| is_marked || !was_marked) {
                let value = value(text);
                // `Part 1: 3 ms` is a time, which leaves no value.
                if is_heading || !value.is_empty() {
                    *slot = Some((is_marked, value));
                }
            }
        }
    }
    found.map(|slot| slot.map(|(_, value)| value))
}

/// The labels that a line begins with: one, or one for each part.
fn labels_in(line: &str) -> Vec<Label> {
    const SEARCHED: usize = 200;
    let lower = line[..line.floor_char_boundary(SEARCHED)].to_ascii_lowercase();
    let mut labels: Vec<Label> = Vec::new();
    let mut is_in_word = false;
    for (start, character) in lower.char_indices() {
        let may_start = labels.last().map_or(start <= LONGEST_PREAMBLE, |last| last.end <= start);
        if may_start
            && !is_in_word
            && let Some((part, rest)) = label_at(&lower[start..])
            && labels.iter().all(|earlier| earlier.part != part)
        {
            labels.push(Label { part, start, end: lower.len() - rest.len() });
        }
        is_in_word = character.is_alphanumeric();
    }
    labels
}

/// The part that `text` begins by naming, and what follows.
fn label_at(text: &str) -> Option<(Part, &str)> {
    let is_whole = |rest: &&str| !rest.starts_with(char::is_alphanumeric);
    // `Answer 2` alone gives the answer 2, and `p1,7` is no label at all.
    let is_marked = |rest: &str| rest.trim_start_matches([' ', ']', ')']).starts_with([':', '=']);
    Part::BOTH.into_iter().find_map(|part| {
        let numbered = NOUNS.iter().find_map(|noun| {
            let rest = text.strip_prefix(noun)?.trim_start_matches([' ', '_', '-', '#']);
            let rest = NUMBERS[part.index()].iter().find_map(|it| rest.strip_prefix(it))?;
            let is_followed = rest.starts_with(' ') && rest.contains(char::is_alphanumeric);
            (*noun == "part" || is_marked(rest) || is_followed).then_some(rest)
        });
        let ordinal = || {
            let rest = text.strip_prefix(ORDINALS[part.index()])?.trim_start_matches([' ', '_']);
            NOUNS[..6].iter().find_map(|noun| rest.strip_prefix(noun))
        };
        numbered.or_else(ordinal).filter(is_whole).map(|rest| (part, rest))
    })
}

fn is_aside(text: &str) -> bool {
    let mut words = text.split(|it: char| !it.is_alphabetic());
    words.any(|word| ASIDES.iter().any(|aside| word.eq_ignore_ascii_case(aside)))
}

/// Whether `text` is like `12`, `is 12` or `-> abc`, and not like `is running, row 3`.
fn is_one_value(text: &str) -> bool {
    const FILLERS: [&str; 4] = ["is", "answer", "result", "solution"];
    let mut words = words(text);
    words.retain(|word| !FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler)));
    words.len() == 1 && !text.trim_end().ends_with("...")
}

/// The words of `text`, without times and the punctuation round them.
fn words(text: &str) -> Vec<&str> {
    let mut words: Vec<_> = text
        .split_whitespace()
        .map(|word| {
            word.trim_matches(['(', ')', '[', ']', '"', '\'', '`', ',', ';', ':', '.', '!'])
        })
        .filter(|word| word.contains(char::is_alphanumeric))
        .collect();
    let unit = |word: &str| UNITS.contains(&word.trim_start_matches(is_numeral));
    while let Some(end) = (0..words.len()).find(|&index| {
        let number = if UNITS.contains(&words[index]) { index.checked_sub(1) } else { Some(index) };
        unit(words[index]) && number.is_some_and(|it| words[it].starts_with(is_numeral))
    }) {
        words.drain(end - usize::from(UNITS.contains(&words[end]))..=end);
    }
    words
}

fn is_numeral(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

/// Whether a line tells how long a run took, and nothing else.
pub fn is_only_a_time(line: &str) -> bool {
    const LONGEST: usize = 100;
    let has_digit = |word: &&str| word.contains(|it: char| it.is_ascii_digit());
    let starts_aside = line.split([':', '=']).next().is_some_and(|it| it != line && is_aside(it));
    line.len() <= LONGEST
        && labels_in(line).is_empty()
        && (starts_aside || has_digit(&line) && !words(line).iter().any(has_digit))
}

/// The answer in a line, or in what follows a label. An answer has no spaces. So of several words
/// it is the first if that has a digit, else the last that has one, else the last.
pub fn value(text: &str) -> String {
    const LONGEST_SENTENCE: usize = 300;
    let text = text.trim();
    if !text.contains(' ') || text.len() > LONGEST_SENTENCE {
        let is_time = text.len() <= LONGEST_SENTENCE && is_only_a_time(text);
        let bare = text.trim_end_matches([',', ';', '}']).trim_matches(['"', '\'']);
        // JavaScript prints a big integer as `12n`, and Python the result of `24 / 2` as `12.0`.
        let number = bare
            .strip_suffix('n')
            .or_else(|| bare.strip_suffix(".0"))
            .filter(|it| it.parse::<i128>().is_ok());
        return if is_time { "" } else { number.unwrap_or(bare) }.into();
    }
    let named = text.split_once(": ").map(|(_, after)| words(after)).filter(|it| !it.is_empty());
    let words = named.unwrap_or_else(|| words(text));
    let has_digit = |word: &&&str| word.contains(|it: char| it.is_ascii_digit());
    let word = words.first().filter(has_digit).or_else(|| words.iter().rfind(has_digit));
    word.or(words.last()).map_or_else(String::new, |word| value(word))
}

/// Both answers, if a line is just two numbers, as from `print(a, b)`.
pub fn pair(line: &str) -> Option<[&str; 2]> {
    let mut words =
        line.split_whitespace().map(|word| word.trim_matches(['(', ')', '[', ']', ',']));
    let both = [words.next()?, words.next()?];
    (words.next().is_none() && both.iter().all(|it| it.parse::<i128>().is_ok())).then_some(both)
}
