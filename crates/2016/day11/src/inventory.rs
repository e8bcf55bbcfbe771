//! The sentences that say what is on each floor.

use advent_algo::Names;
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::multi::separated_list1;
use nom::sequence::preceded;

use crate::{CHIP, FLOORS, GENERATOR, MOST_ELEMENTS};

const ORDINALS: [&str; FLOORS] = ["first", "second", "third", "fourth"];
const THINGS: [&str; 2] = ["generator", "microchip"];

/// An element, and which of its two things this is.
type Item<'a> = (&'a str, usize);

fn item(input: &str) -> Parsed<'_, Item<'_>> {
    let thing = alt((
        literal(" generator").map(|_| GENERATOR),
        literal("-compatible microchip").map(|_| CHIP),
    ));
    preceded(alt(["a ", "an "].map(literal)), (word, thing)).parse(input)
}

fn floors(mut input: &str) -> Parsed<'_, Vec<Vec<Item<'_>>>> {
    let mut floors = Vec::new();
    for ordinal in ORDINALS {
        if !floors.is_empty() {
            (input, ()) = newline(input)?;
        }
        let items = separated_list1(alt([", and ", " and ", ", "].map(literal)), item);
        let contents = alt((literal("nothing relevant").map(|_| Vec::new()), items));
        let start = (literal("The "), literal(ordinal), literal(" floor contains "));
        let (rest, (_, items, _)) = (start, contents, literal(".")).parse(input)?;
        floors.push(items);
        input = rest;
    }
    Ok((input, floors))
}

/// The floors of each element's generator and chip.
pub fn pairs(input: &str) -> Result<Vec<[usize; 2]>> {
    let (mut elements, mut pairs) = (Names::new(), Vec::new());
    let fault = |element, message: String| Error::new(message).at_fragment(input, element);
    for (floor, items) in parse_all(floors, input)?.into_iter().enumerate() {
        for (element, thing) in items {
            let pair = elements.intern(element);
            ensure!(pair < MOST_ELEMENTS, "the elements are over the limit of {MOST_ELEMENTS}");
            pairs.resize(elements.len(), [None; 2]);
            if pairs[pair][thing].replace(floor).is_some() {
                return Err(fault(element, format!("{element} has a second {}", THINGS[thing])));
            }
        }
    }
    let whole = |(pair, &element): ([Option<usize>; 2], &&str)| {
        let lacks =
            |thing| Error::new(format!("{element} has no {thing}")).at_fragment(input, element);
        let [generator, chip] =
            [GENERATOR, CHIP].map(|at| pair[at].ok_or_else(|| lacks(THINGS[at])));
        Ok([generator?, chip?])
    };
    pairs.into_iter().zip(elements.iter()).map(whole).collect()
}
