//! Numbers for names, which is nearly all of this day's work.
//!
//! A name of up to seven letters is read as one `u64`, which is also its key, so finding its end,
//! hashing it and comparing it take no loop.

use advent_puzzle::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

const EACH_BYTE: u64 = u64::MAX / 0xff;

/// Lower-case names, numbered in order of first mention.
pub struct Names {
    kind: &'static str,
    limit: usize,
    short: FxHashMap<u64, usize>,
    long: FxHashMap<String, usize>,
    /// All names in a row.
    text: String,
    records: Vec<Record>,
}

struct Record {
    span: std::ops::Range<usize>,
    mentions: usize,
    last_line: usize,
}

impl Names {
    /// Takes up to `limit` names. `kind` says what they are in errors.
    pub fn new(kind: &'static str, limit: usize) -> Self {
        let short = FxHashMap::with_capacity_and_hasher(limit / 64, FxBuildHasher);
        Self {
            kind,
            limit,
            short,
            long: FxHashMap::default(),
            text: String::new(),
            records: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn name(&self, number: usize) -> &str {
        &self.text[self.records[number].span.clone()]
    }

    pub fn last_line(&self, number: usize) -> usize {
        self.records[number].last_line
    }

    /// How often each name was mentioned.
    pub fn mentions(&self) -> impl Iterator<Item = usize> {
        self.records.iter().map(|record| record.mentions)
    }

    /// Reads a name on `line`, and gives its number.
    #[inline(always)]
    pub fn mention<'a>(&mut self, line: usize, input: &'a str) -> Parsed<'a, usize> {
        let known = short_name(input.as_bytes())
            .and_then(|(key, length)| Some((length, *self.short.get(&key)?)));
        let (rest, number) = match known {
            Some((length, number)) => (&input[length..], number),
            None => self.long_or_new(input)?,
        };
        let record = &mut self.records[number];
        (record.mentions, record.last_line) = (record.mentions + 1, line);
        Ok((rest, number))
    }

    fn long_or_new<'a>(&mut self, input: &'a str) -> Parsed<'a, usize> {
        let (rest, name) =
            run_of("a lower-case name", |byte| byte.is_ascii_lowercase()).parse(input)?;
        let fresh = self.len();
        let number = if name.len() < 8 {
            let key = name.bytes().rfold(0, |key, letter| key << 8 | u64::from(letter));
            *self.short.entry(key).or_insert(fresh)
        } else if let Some(&number) = self.long.get(name) {
            number
        } else {
            *self.long.entry(name.into()).or_insert(fresh)
        };
        if number == fresh {
            if fresh == self.limit {
                return Err(reject(
                    input,
                    format!("there are more {} than the limit of {fresh}", self.kind),
                ));
            }
            let span = self.text.len()..self.text.len() + name.len();
            self.text.push_str(name);
            self.records.push(Record { span, mentions: 0, last_line: 0 });
        }
        Ok((rest, number))
    }
}

/// The bytes before the first that lacks bit 6, which every letter has, and how many they are.
/// They need not be letters: only a name that was checked once is ever found by them.
#[inline(always)]
fn short_name(bytes: &[u8]) -> Option<(u64, usize)> {
    let word = u64::from_le_bytes(*bytes.first_chunk()?);
    let ends = !word & (EACH_BYTE * 0x40);
    let length = ends.trailing_zeros() as usize / 8;
    (length < 8).then(|| (word & !(u64::MAX << (8 * length)), length))
}
