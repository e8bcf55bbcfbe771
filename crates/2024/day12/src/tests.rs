use advent_grid::{Direction, Point};
use advent_puzzle::testing::{for_seeds, refusal};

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
        let regions = plants.regions(Point::neighbours4, |a, b| a == b);
        let (mut by_length, mut by_sides) = (0, 0);
        for (plot, &label) in regions.labels.iter() {
            let is_inside = |plot| regions.labels.get(plot) == Some(&label);
            for way in Direction::ALL {
                let is_fenced = |plot| is_inside(plot) && !is_inside(plot + way);
                let price = regions.sizes[label] as i64 * i64::from(is_fenced(plot));
                by_length += price;
                by_sides += price * i64::from(!is_fenced(plot + way.turn_left()));
            }
        }
        let garden = parse(&plants.text()).unwrap();
        assert_eq!((part1(&garden), part2(&garden)), (by_length, by_sides));
    });
}
