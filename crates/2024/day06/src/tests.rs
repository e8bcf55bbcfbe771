use advent_puzzle::Part;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

const CORNERS: &str = ".#...\n....#\n.^...\n...#.";

#[test]
fn one_obstacle_closes_the_rectangle() {
    let lab = parse(CORNERS).unwrap();
    assert_eq!((part1(&lab), fast::traps(&lab)), (Ok(7), Ok(vec![Point::new(0, 2)])));
    assert_eq!(last_frame(&DAY, CORNERS, Part::One).count, "7");
    assert_eq!(last_frame(&DAY, CORNERS, Part::Two).count, "1");
}

#[test]
fn there_is_one_guard_and_she_must_leave() {
    assert_eq!(refusal(parse("^.^")), "line 1, column 3: the map has a second `^`");
    assert!(refusal(part1(&parse(".#.\n#^#\n.#.").unwrap())).contains("never leaves"));
}

#[test]
fn trees_agree_with_steps_on_crowded_maps() {
    for_seeds(1000, |rng| {
        let (width, height) = (rng.usize(1..12), rng.usize(1..12));
        let mut map = Grid::from_fn(width, height, |_| b"#..."[rng.usize(..4)]);
        map.cells_mut()[rng.usize(..width * height)] = b'^';
        let lab = parse(&map.text()).unwrap();
        assert_eq!(part2(&lab), part2_plain(&lab));
    });
}
