use advent_grid::Grid;
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn agrees_with_reducing_every_offset() {
    for_seeds(60, |rng| {
        let map = Grid::from_fn(rng.usize(1..14), rng.usize(1..14), |_| ['#', '.'][rng.usize(..2)]);
        let field = parse(&map.to_string()).unwrap();
        assert_eq!(field.seen(), field.count_seen());
    });
}

#[test]
fn the_laser_turns_clockwise() {
    let field = parse(&format!(".#\n{}", "#.\n".repeat(230))).unwrap();
    assert_eq!((part1(&field), part2(&field)), (Ok(230), Ok(31)));
}

#[test]
fn the_laser_goes_round_again() {
    let mut field = parse(&"#".repeat(300)).unwrap();
    assert_eq!(refusal(part2(&field)), "several asteroids tie for the station");
    // From column 120, each sweep takes one on the right and then one on the left.
    field.seen = OnceCell::from((0..300).map(|x| u16::from(x == 120)).collect_vec());
    assert_eq!(part2(&field), Ok(100 * 20));
}

#[test]
fn a_sparse_field_is_refused() {
    assert_eq!(refusal(part1(&parse("..").unwrap())), "the map has no asteroid");
    assert!(refusal(part2(&parse("##").unwrap())).starts_with("the laser has fewer than 200"));
}
