//! Numbers for the names of colours, which is most of this day's work.
//!
//! Nearly every name is under 16 bytes. It is then read as one `u128`, which is also its key, so
//! finding its end, hashing it and comparing it take no loop.

use advent_puzzle::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

const KEY_BYTES: usize = size_of::<u128>();
const EACH_BYTE: u128 = u128::MAX / 0xff;

/// Colours are numbered in order of first mention.
pub type Colour = usize;

/// Names of two lower-case words.
pub struct Names<'a> {
    /// A pair of halves stays in registers, where a `u128` key is slowly copied through memory.
    short: FxHashMap<(u64, u64), Colour>,
    long: FxHashMap<&'a str, Colour>,
    /// Each colour's first mention.
    pub mentions: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub fn with_capacity(colours: usize) -> Self {
        let short = FxHashMap::with_capacity_and_hasher(colours, FxBuildHasher);
        Self { short, long: FxHashMap::default(), mentions: Vec::with_capacity(colours) }
    }

    #[inline(always)]
    pub fn read(&mut self, input: &'a str) -> Parsed<'a, Colour> {
        let Some((key, length)) = short_name(input.as_bytes()) else {
            return self.read_slowly(input);
        };
        let (name, rest) = input.split_at(length);
        Ok((rest, self.number_short(key, name)))
    }

    fn read_slowly(&mut self, input: &'a str) -> Parsed<'a, Colour> {
        let word = || run_of("a lower-case word", |byte| byte.is_ascii_lowercase());
        let (rest, _) = (word(), literal(" "), word()).parse(input)?;
        let name = &input[..input.len() - rest.len()];
        if name.len() < KEY_BYTES {
            let key = name.bytes().rfold(0, |key, byte| key << 8 | u128::from(byte));
            return Ok((rest, self.number_short(key, name)));
        }
        let colour = self.long.entry(name).or_insert_with(|| {
            self.mentions.push(name);
            self.mentions.len() - 1
        });
        Ok((rest, *colour))
    }

    #[inline(always)]
    fn number_short(&mut self, key: u128, name: &'a str) -> Colour {
        let halves = (key as u64, (key >> 64) as u64);
        if let Some(&colour) = self.short.get(&halves) {
            return colour;
        }
        self.short.insert(halves, self.mentions.len());
        self.mentions.push(name);
        self.mentions.len() - 1
    }
}

/// The key and length of a name that ends within the first 16 bytes.
#[inline(always)]
fn short_name(text: &[u8]) -> Option<(u128, usize)> {
    let bytes = u128::from_le_bytes(*text.first_chunk()?);
    // Adding sets the top bit of each byte from `letter` up. Only a non-letter can carry.
    let from = |letter: u8| bytes.wrapping_add(EACH_BYTE * u128::from(0x80 - letter));
    let ends = (!from(b'a') | from(b'z' + 1) | bytes) & (EACH_BYTE * 0x80);
    let space = ends.trailing_zeros() as usize / 8;
    let length = (ends & ends.wrapping_sub(1)).trailing_zeros() as usize / 8;
    (0 < space && space + 1 < length && length < KEY_BYTES && text[space] == b' ')
        .then(|| (bytes & !(u128::MAX << (8 * length)), length))
}
