use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn only_empty_space_between_galaxies_counts() {
    let image = parse("#..#.\n.....\n#....").unwrap();
    assert_eq!(part1(&image), 5 + 3 + 8);
    assert_eq!(EXPANSION.with(10, || part2(&image)), 21 + 11 + 32);
}

#[test]
fn an_empty_sky_has_no_distances() {
    assert_eq!(part2(&parse("..").unwrap()), 0);
}

#[test]
fn refuses_other_symbols() {
    assert!(refusal(parse("#*")).starts_with("line 1, column 2: expected `#` or `.`"));
}
