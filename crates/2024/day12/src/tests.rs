use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

#[test]
fn a_hole_has_sides_too() {
    let garden = parse("QQQ\nQWQ\nQQQ").unwrap();
    assert_eq!((part1(&garden), part2(&garden)), (8 * 16 + 4, 8 * 8 + 4));
}

#[test]
fn plants_are_letters() {
    assert_eq!(refusal(parse("Q?")), "line 1, column 2: expected a letter, found `?`");
}

#[test]
fn agrees_with_looking_at_each_fence() {
    for_seeds(300, |rng| {
        let plants = Grid::from_fn(rng.usize(1..9), rng.usize(1..9), |_| b"QQW"[rng.usize(..3)]);
        let garden = parse(&plants.text()).unwrap();
        assert_eq!((part1(&garden), part2(&garden)), (part1_plain(&garden), part2_plain(&garden)));
    });
}

#[test]
fn the_last_frame_shows_every_fence_and_the_price() {
    for (part, total) in [(Part::One, "132"), (Part::Two, "68")] {
        let last = last_frame(&DAY, "QQQ\nQWQ\nQQQ", part);
        assert_eq!((last.cells(Colour::Gold), last.count.as_str()), (24 + 8, total));
    }
}
