//! Binary trees of brackets, cut short. Half of them have one closer swapped for another.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::BRACKETS;

const DEPTH: usize = 15;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let of_each_kind = (rng.usize(45..=55) * scale) | 1;
    let mut lines = (0..2 * of_each_kind).map(|index| line(rng, index % 2 == 0)).collect_vec();
    rng.shuffle(&mut lines);
    lines.join("\n")
}

fn line(rng: &mut Rng, corrupt: bool) -> String {
    let (mut text, length) = (Vec::new(), rng.usize(90..=110));
    while text.len() < length {
        text.clear();
        chunk(rng, DEPTH, length + 1, &mut text);
    }
    let closers = BRACKETS.map(|(_, closer, _)| closer);
    // Cut just after an opener, so that something is left open.
    text.truncate(length);
    while text.pop_if(|byte| closers.contains(byte)).is_some() {}
    if corrupt {
        let places = text.iter().positions(|byte| closers.contains(byte)).collect_vec();
        let place = places[rng.usize(..places.len())];
        let others = closers.iter().filter(|&&closer| closer != text[place]).collect_vec();
        text[place] = *others[rng.usize(..others.len())];
    }
    text.into_iter().map(char::from).collect()
}

fn chunk(rng: &mut Rng, depth: usize, enough: usize, text: &mut Vec<u8>) {
    let (opener, closer, _) = BRACKETS[rng.usize(..BRACKETS.len())];
    text.push(opener);
    if depth > 1 && text.len() < enough {
        for _ in 0..=u8::from(rng.u8(..4) > 0) {
            chunk(rng, depth - 1, enough, text);
        }
    }
    text.push(closer);
}
