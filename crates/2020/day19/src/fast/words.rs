//! The quick way, for grammars where rules 42 and 31 are sets of short words of one length.

use advent_algo::ones;

use super::grammar::Symbol::{End, Letter, Use};
use super::grammar::{Grammar, Rule, START};

const LONGEST_WORD: u32 = 8;
/// Rules that nest deeper, as any recursive one does, are left to the general way.
const DEEPEST: usize = 32;

/// Words of one length. A word is a number with a bit for each letter, first lowest, set for `b`.
#[derive(Clone, Copy)]
struct Words {
    length: u32,
    set: [u64; 4],
}

impl Words {
    const fn one(length: u32, word: u8) -> Self {
        Self { length, set: [1 << word, 0, 0, 0] }
    }

    /// Whether `letters`, which have the words' length, are one of them.
    fn contains(&self, letters: &[u8]) -> bool {
        let word = letters.iter().rfold(0, |word, &letter| word << 1 | usize::from(letter == b'b'));
        letters.iter().all(|letter| matches!(letter, b'a' | b'b'))
            && self.set[word / 64] >> (word % 64) & 1 == 1
    }

    /// Each of these words followed by each of `tails`, unless that is too long.
    fn then(&self, tails: &Self) -> Option<Self> {
        let length = Some(self.length + tails.length).filter(|&sum| sum <= LONGEST_WORD)?;
        let mut set = [0; 4];
        // Both have a letter, so neither has more than seven, and each fits in 128 bits.
        for tail in ones(u128::from(tails.set[1]) << 64 | u128::from(tails.set[0])) {
            // The words with one tail are a copy of this set, moved to a multiple of its size.
            let at = tail << self.length;
            set[at / 64] |= self.set[0] << (at % 64);
            set[(at / 64 + 1) % 4] |= self.set[1];
        }
        Some(Self { length, set })
    }
}

fn expand(
    grammar: &Grammar,
    rule: Rule,
    known: &mut [Option<Words>],
    depth: usize,
) -> Option<Words> {
    if depth == DEEPEST {
        return None;
    }
    let (mut all, mut alternative) = (None::<Words>, None::<Words>);
    for &symbol in grammar.body(rule) {
        let next = match symbol {
            Letter(letter @ (b'a' | b'b')) => Words::one(1, letter - b'a'),
            Letter(_) => return None,
            Use(inner) => known[inner].or_else(|| expand(grammar, inner, known, depth + 1))?,
            End(_) => {
                let words = alternative.take()?;
                let all =
                    Some(all.get_or_insert(words)).filter(|all| all.length == words.length)?;
                all.set = std::array::from_fn(|index| all.set[index] | words.set[index]);
                continue;
            }
        };
        alternative = Some(alternative.map_or(Some(next), |heads| heads.then(&next))?);
    }
    known[rule] = all;
    all
}

/// The words of rules 42 and 31, in a grammar where rule 0 is two of the one and then the other.
pub struct Shape {
    left: Words,
    right: Words,
}

impl Shape {
    /// `None` if the grammar has another shape.
    pub fn of(grammar: &Grammar) -> Option<Self> {
        let [repeat, nest, left, right] = [8, 11, 42, 31].map(|number| grammar.find(number));
        let (repeat, nest, left, right) = (repeat?, nest?, left?, right?);
        if grammar.body(START) != [Use(repeat), Use(nest), End(START)]
            || grammar.body(repeat) != [Use(left), End(repeat)]
            || grammar.body(nest) != [Use(left), Use(right), End(nest)]
        {
            return None;
        }
        let mut known = vec![None; grammar.bodies.len()];
        let left = expand(grammar, left, &mut known, 0)?;
        let right = expand(grammar, right, &mut known, 0)?;
        // Words that were made with rule 8 or 11 would change when it becomes a loop.
        let reaches_a_loop = known[repeat].is_some() || known[nest].is_some();
        (left.length == right.length && !reaches_a_loop).then_some(Self { left, right })
    }

    /// Whether `message` is whole words, each of exactly one of the two rules.
    pub fn splits_cleanly(&self, message: &str) -> bool {
        let length = self.left.length as usize;
        let is_clear = |word| self.left.contains(word) != self.right.contains(word);
        message.len().is_multiple_of(length) && message.as_bytes().chunks(length).all(is_clear)
    }

    pub fn matches(&self, message: &str) -> bool {
        message.len() == 3 * self.left.length as usize && self.matches_with_loops(message)
    }

    pub fn matches_with_loops(&self, message: &str) -> bool {
        let words = message.as_bytes().chunks_exact(self.left.length as usize);
        let leading = words.clone().take_while(|word| self.left.contains(word)).count();
        // A word may be in both sets, so the right side is given as few as will do.
        let on_right = (words.len() - leading).max(1);
        words.remainder().is_empty()
            && 2 * on_right < words.len()
            && words.rev().take(on_right).all(|word| self.right.contains(word))
    }
}
