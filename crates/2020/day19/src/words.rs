//! The quick way, for grammars where rules 42 and 31 are sets of short words of one length.

use crate::grammar::Symbol::{End, Letter, Use};
use crate::grammar::{Grammar, Rule, START};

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

    fn contains(&self, word: u8) -> bool {
        self.set[usize::from(word / 64)] >> (word % 64) & 1 == 1
    }

    /// Each of these words followed by each of `tails`, unless that is too long.
    fn then(&self, tails: &Self) -> Option<Self> {
        let length = Some(self.length + tails.length).filter(|&sum| sum <= LONGEST_WORD)?;
        let mut set = [0; 4];
        // Both have a letter, so neither has more than seven, and each fits in 128 bits.
        for (first, mut bits) in [(0, tails.set[0]), (64, tails.set[1])] {
            while bits != 0 {
                // The words with one tail are a copy of this set, moved to a multiple of its size.
                let at = (first + bits.trailing_zeros() as usize) << self.length;
                set[at / 64 % 4] |= self.set[0] << (at % 64);
                set[(at / 64 + 1) % 4] |= self.set[1];
                bits &= bits - 1;
            }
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

/// The word that up to eight letters spell, if each is `a` or `b`.
#[inline(always)]
pub fn spell(letters: &[u8]) -> Option<u8> {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let padded = letters.try_into().unwrap_or_else(|_| {
        std::array::from_fn(|index| letters.get(index).copied().unwrap_or(b'a'))
    });
    let bits = u64::from_le_bytes(padded).wrapping_sub(ONES * u64::from(b'a'));
    // The product gathers the low bit of each byte in the top byte.
    (bits & !ONES == 0).then_some((bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8)
}

/// The matches without the loops and with them, or `None` if the grammar has another shape.
pub fn count(grammar: &Grammar, messages: &[&str]) -> Option<[usize; 2]> {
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
    let right =
        expand(grammar, right, &mut known, 0).filter(|right| right.length == left.length)?;

    // Naming the real length turns the division of a message into a shift, and a word into a load.
    Some(match left.length {
        LONGEST_WORD => tally(messages, &left, &right, LONGEST_WORD as usize),
        length => tally(messages, &left, &right, length as usize),
    })
}

#[inline(always)]
fn tally(messages: &[&str], left: &Words, right: &Words, length: usize) -> [usize; 2] {
    let mut counts = [0; 2];
    for message in messages {
        let words = message.as_bytes().chunks_exact(length);
        let (total, is_whole) = (words.len(), words.remainder().is_empty());
        let (mut leading, mut trailing, mut is_unbroken) = (0, 0, true);
        for word in words.map(spell) {
            is_unbroken &= word.is_some_and(|word| left.contains(word));
            leading += usize::from(is_unbroken);
            let is_right = word.is_some_and(|word| right.contains(word));
            trailing = std::hint::select_unpredictable(is_right, trailing + 1, 0);
        }
        // A word may be in both sets, so the right side is given as few as will do.
        let on_right = (total - leading).max(1);
        let matches = is_whole & (on_right <= trailing) & (2 * on_right < total);
        counts[0] += usize::from(matches & (total == 3));
        counts[1] += usize::from(matches);
    }
    counts
}
