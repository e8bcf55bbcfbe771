//! Eight allowed letters. Samples do not scale.

use advent_puzzle::Rng;

use crate::{ALLOWED, LENGTH, doubled_letters, fast, has_straight, parse};

fn beginning_with(rng: &mut Rng, start: impl Fn(&mut Rng) -> Vec<u8>) -> String {
    loop {
        let mut letters = start(rng);
        letters.resize_with(LENGTH, || ALLOWED[rng.usize(..ALLOWED.len())]);
        let password: String = letters.into_iter().map(char::from).collect();
        if is_realistic(&password) {
            return password;
        }
    }
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    beginning_with(rng, |_| Vec::new())
}

/// It starts with a pair and a straight, or with two pairs, so that the answers are not far off.
pub fn small(rng: &mut Rng) -> String {
    beginning_with(rng, |rng| {
        let (one, other) = (rng.u8(b'a'..=b'f'), rng.u8(b'p'..=b'y'));
        if rng.bool() { vec![one, one, one + 1, one + 2] } else { vec![one, one, other, other] }
    })
}

/// Whether the old password is not valid, and both answers stay the same if two pairs of one letter
/// count, as the puzzle can also be read.
pub fn is_realistic(input: &str) -> bool {
    let any_pairs =
        |letters: &[u8]| letters.chunk_by(u8::eq).map(|run| run.len() / 2).sum::<usize>();
    parse(input).is_ok_and(|old| {
        let both_ways =
            fast::successors(old, doubled_letters).zip(fast::successors(old, any_pairs));
        !(has_straight(&old.0) && any_pairs(&old.0) >= 2)
            && both_ways.take(2).filter(|(strict, loose)| strict == loose).count() == 2
    })
}
