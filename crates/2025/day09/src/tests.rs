use advent_grid::Bounds;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};
use itertools::iproduct;

use super::*;

fn floor(tiles: &str) -> Floor {
    parse(&tiles.replace(' ', "\n")).unwrap()
}

#[test]
fn a_notch_with_no_tile_in_it_is_no_gap() {
    assert_eq!(part2(&floor("0,0 4,0 4,7 5,7 5,0 9,0 9,9 0,9")), Ok(100));
    assert_eq!(part2(&floor("0,0 4,0 4,7 6,7 6,0 9,0 9,9 0,9")), Ok(50));
}

#[test]
fn only_part_2_needs_a_loop() {
    for (tiles, cause) in [
        ("0,0 4,0 3,4", "line 2, column 1: no straight run"),
        ("0,0 4,0 2,0 2,4 0,4", "line 2, column 1: the loop doubles back"),
        ("0,2 4,2 4,4 2,4 2,0 0,0", "line 1, column 1: the loop runs into itself"),
    ] {
        assert!(part1(&floor(tiles)) >= 15);
        assert!(refusal(part2(&floor(tiles))).starts_with(cause), "{tiles}");
    }
}

#[test]
fn agrees_with_painting_the_floor() {
    for_seeds(5000, |rng| {
        let turns =
            (0..rng.usize(2..6)).map(|_| Point::new(rng.i64(1..9), rng.i64(1..9))).collect_vec();
        let ends = |all: &[Point]| {
            all.iter().copied().zip(all.iter().copied().cycle().skip(1)).collect_vec()
        };
        let tiles =
            ends(&turns).into_iter().flat_map(|(a, b)| [a, Point::new(b.x, a.y)]).collect_vec();
        let floor = floor(&tiles.iter().map(|it| format!("{},{}", it.x, it.y)).join(" "));
        let pairs = || iproduct!(tiles.clone(), tiles.clone());
        assert_eq!(Some(part1(&floor)), pairs().map(|(a, b)| area(a, b)).max());
        assert_eq!(part1_plain(&floor), Ok(part1(&floor)));
        assert_eq!(part2_plain(&floor).ok(), part2(&floor).ok());

        // At twice the size, there is room to flood between stretches that touch.
        let between = |a, b| Bounds::around([a, b]).unwrap().points();
        let mut visits = Grid::filled(19, 19, 0);
        for (a, b) in ends(&tiles) {
            between(a * 2, b * 2).filter(|&at| at != b * 2).for_each(|at| visits[at] += 1);
        }
        if visits.cells().iter().any(|&it| it > 1) || ends(&tiles).iter().any(|(a, b)| a == b) {
            return assert!(part2(&floor).is_err());
        }
        let outside = visits.distances(Point::ORIGIN, Point::neighbours4, |_, &to| to == 0);
        let inside = pairs().filter(|&(a, b)| between(a, b).all(|at| outside[at * 2].is_none()));
        assert_eq!(part2(&floor).ok(), inside.map(|(a, b)| area(a, b)).max());
    });
}

#[test]
fn the_last_frame_shows_the_largest_rectangle() {
    let ell = "0,0\n3,0\n3,4\n6,4\n6,7\n0,7";
    for (part, tiles) in [(Part::One, "56"), (Part::Two, "32")] {
        let last = last_frame(&DAY, ell, part);
        assert_eq!((last.cells(Colour::White), last.count.as_str()), (2, tiles));
    }
}
