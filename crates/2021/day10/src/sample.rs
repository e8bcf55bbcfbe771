//! Binary trees of brackets, cut short. Half of them have one closer swapped for another.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{BRACKETS, Line, parse};

const DEPTH: usize = 15;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let of_each_kind = (rng.usize(45..=55) * scale) | 1;
    let mut lines = (0..2 * of_each_kind).map(|index| line(rng, index % 2 == 0)).collect_vec();
    rng.shuffle(&mut lines);
    lines.join("\n")
}

/// One or three incomplete lines, and one or two corrupt ones.
pub fn small(rng: &mut Rng) -> String {
    let incomplete = [1, 3][rng.usize(..2)];
    let count = incomplete + rng.usize(1..=2);
    let mut lines = (0..count).map(|index| short_line(rng, index >= incomplete)).collect_vec();
    rng.shuffle(&mut lines);
    lines.join("\n")
}

/// Whether no line closes a bracket when none is open, or ends with none open.
pub fn is_realistic(input: &str) -> bool {
    let stays_open = |line: &Line| {
        let mut depth = 0;
        let never_below = line.0.iter().all(|bracket| {
            depth += if bracket.opens { 1 } else { -1 };
            depth >= 0
        });
        never_below && depth > 0
    };
    parse(input).is_ok_and(|lines| lines.iter().all(stays_open))
}

fn short_line(rng: &mut Rng, corrupt: bool) -> String {
    let (mut text, mut open, mut is_spoilt) = (String::new(), Vec::new(), false);
    let length = rng.usize(2..=8);
    while text.len() < length || corrupt && !is_spoilt {
        let (opener, closer, _) = BRACKETS[rng.usize(..BRACKETS.len())];
        if open.len() < 2 || rng.bool() {
            text.push(opener.into());
            open.push(closer);
        } else if let Some(wanted) = open.pop() {
            let is_wrong = corrupt && !is_spoilt && closer != wanted && rng.bool();
            text.push(if is_wrong { closer } else { wanted }.into());
            is_spoilt |= is_wrong;
        }
    }
    text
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
