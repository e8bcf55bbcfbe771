use advent_puzzle::testing::{for_seeds, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn agrees_with_walking_wires_that_overlap() {
    for_seeds(300, |rng| {
        let mut stretch = |_| format!("{}{}", ["U", "D", "L", "R"][rng.usize(..4)], rng.u8(..6));
        let input = [(); 2].map(|()| (0..6).map(&mut stretch).join(",")).join("\n");
        let panel = parse(&input).unwrap();
        assert_eq!((part1(&panel), part2(&panel)), (part1_plain(&panel), part2_plain(&panel)));
    });
}

#[test]
fn bad_wires_are_refused() {
    assert_eq!(refusal(part1(&parse("U4\nD4").unwrap())), "the wires never cross");
    assert!(refusal(parse("U4\nD4,X1")).starts_with("line 2, column 4: expected `U`"));
}

#[test]
fn wires_may_be_very_long() {
    let stairs = (0..20_000).map(|_| "R2,U2").join(",");
    let panel = parse(&format!("{stairs}\nU5,R9,{stairs}")).unwrap();
    assert_eq!((part1(&panel), part2(&panel)), (Ok(11), Ok(22)));
    let knotted = (0..10_000).map(|_| "U1,D1").join(",");
    let panel = parse(&format!("{knotted}\n{knotted}")).unwrap();
    assert!(refusal(part1(&panel)).contains("pairs of stretches"));
}
