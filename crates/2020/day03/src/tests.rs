use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn assert_agrees_with_repeating_rows(input: &str) {
    let rows: Vec<_> = input.lines().collect();
    let trees = |(right, down): (usize, usize)| {
        let moves = (1..).take_while(|moves| moves * down < rows.len());
        moves
            .filter(|moves| rows[moves * down].chars().cycle().nth(moves * right) == Some('#'))
            .count()
    };
    let forest = parse(input).unwrap();
    assert_eq!(part1(&forest), trees((3, 1)));
    assert_eq!(part2(&forest), Ok(SLOPES.map(|slope| trees(slope) as u128).iter().product()));
}

#[test]
fn the_last_row_counts_when_going_down_two() {
    assert_eq!(parse("...\n...\n.#.").unwrap().trees_on((1, 2)), 1);
    assert_eq!(parse("...\n...\n.#.\n###").unwrap().trees_on((1, 2)), 1);
}

#[test]
fn a_map_may_be_narrower_than_a_move() {
    let forest = parse(".\n#\n#\n.\n#").unwrap();
    assert_eq!((part1(&forest), part2(&forest)), (3, Ok(162)));
}

#[test]
fn a_bad_map_is_placed() {
    assert_eq!(refusal(parse("..\n.O")), "line 2, column 2: expected `#` or `.`, found `O`");
    assert!(refusal(parse("..\n.")).starts_with("line 2, column 2: "));
    assert!(refusal(parse("..\n.\n...")).starts_with("line 2, column 2: "));
    assert!(refusal(parse("#.\n..")).starts_with("line 1, column 1: the toboggan must start"));
}

#[test]
fn agrees_with_repeating_each_row() {
    for_samples(&DAY, 4, assert_agrees_with_repeating_rows);
    for_seeds(100, |rng| {
        let map = Grid::from_fn(rng.usize(1..12), rng.usize(1..20), |point| {
            if point.x + point.y > 0 && rng.bool() { '#' } else { '.' }
        });
        assert_agrees_with_repeating_rows(&map.to_string());
    });
}
