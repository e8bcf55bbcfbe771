use std::collections::HashMap;

use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn agrees_with_walking_wires_that_overlap() {
    for_seeds(300, |rng| {
        let mut visits = [HashMap::new(), HashMap::new()];
        let mut wires = visits.iter_mut().map(|visits| {
            let (mut place, mut steps) = (Point::ORIGIN, 0);
            let stretch = |_| {
                let (letter, length) = (b"UDLR"[rng.usize(..4)], rng.u8(..6));
                for _ in 0..length {
                    (place, steps) =
                        (place + Direction::from_udlr(letter).unwrap().step(), steps + 1);
                    visits.entry(place).or_insert(steps);
                }
                format!("{}{length}", char::from(letter))
            };
            (0..6).map(stretch).join(",")
        });
        let wires = parse(&wires.join("\n")).unwrap();
        let crossings =
            || visits[0].keys().filter(|&at| *at != Point::ORIGIN && visits[1].contains_key(at));
        assert_eq!(part1(&wires).ok(), crossings().map(|at| at.manhattan(Point::ORIGIN)).min());
        assert_eq!(part2(&wires).ok(), crossings().map(|at| visits[0][at] + visits[1][at]).min());
    });
}

#[test]
fn bad_wires_are_refused() {
    assert_eq!(refusal(part1(&parse("U4\nD4").unwrap())), "the wires never cross");
    assert!(refusal(parse("U4\nD4,X1")).starts_with("line 2, column 4: expected `U`"));
}
