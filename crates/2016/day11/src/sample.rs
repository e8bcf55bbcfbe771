//! Five pairs on the first three floors, placed so that both parts can be solved. Samples do not
//! scale.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1, part2};

const ELEMENTS: [&str; 8] =
    ["barium", "cerium", "francium", "gallium", "holmium", "niobium", "radium", "terbium"];

/// The sentences for elements with their generator's floor and their chip's.
pub fn describe(pairs: &[(&str, [usize; 2])]) -> String {
    let sentence = |(floor, ordinal)| {
        let mut items = Vec::new();
        for &(element, [generator, chip]) in pairs {
            items.extend((generator == floor).then(|| format!("a {element} generator")));
            items.extend((chip == floor).then(|| format!("a {element}-compatible microchip")));
        }
        let contents = match &items[..] {
            [] => "nothing relevant".into(),
            [_] | [_, _] => items.join(" and "),
            [others @ .., last] => format!("{}, and {last}", others.join(", ")),
        };
        format!("The {ordinal} floor contains {contents}.")
    };
    ["first", "second", "third", "fourth"].into_iter().enumerate().map(sentence).join("\n")
}

fn can_be_solved(input: &str) -> bool {
    parse(input).is_ok_and(|start| part1(&start).is_ok() && part2(&start).is_ok())
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let elements = rng.choose_multiple(ELEMENTS, 5);
        let lone_chips = rng.usize(1..3);
        let place = |(index, element)| {
            let generator = if index == 0 || rng.bool() { 0 } else { 3 - lone_chips };
            (element, [generator, if index == 0 || rng.bool() { generator } else { lone_chips }])
        };
        let input = describe(&elements.into_iter().enumerate().map(place).collect_vec());
        if can_be_solved(&input) {
            return input;
        }
    }
}

/// Two or three pairs, with nothing on the fourth floor.
pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=3);
    loop {
        let elements = rng.choose_multiple(ELEMENTS, count).into_iter();
        let pairs = elements.map(|element| (element, [rng.usize(..3), rng.usize(..3)]));
        let input = describe(&pairs.collect_vec());
        if can_be_solved(&input) {
            return input;
        }
    }
}
