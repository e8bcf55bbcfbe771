use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

const UNCROSSED: &str = "abcefg cf acdeg acdfg bcdf abdfg abdefg acf abcdefg abcdfg";

#[test]
fn reads_uncrossed_wires() {
    let readings = parse(&format!("{UNCROSSED} | abcefg fc gfdba fca")).unwrap();
    assert_eq!((part1(&readings), part2(&readings)), (2, Ok(157)));
}

#[test]
fn a_line_may_be_wrapped_after_its_bar() {
    let input = format!("{UNCROSSED} |\ncf cf bcdf acf\n{UNCROSSED} | cf cf cf cf");
    assert_eq!(part2(&parse(&input).unwrap()), Ok(1147 + 1111));
}

#[test]
fn recovers_the_digits_under_any_wiring() {
    for_seeds(500, |rng| {
        let shown = std::array::from_fn(|_| rng.usize(..10));
        let number = shown.iter().fold(0, |number, &digit| 10 * number + digit as u64);
        assert_eq!(part2(&parse(&sample::display(rng, shown)).unwrap()), Ok(number));
    });
}

#[test]
fn easy_digits_are_those_known_by_their_length() {
    for_samples(&DAY, 4, |input| {
        let shown = input.lines().flat_map(|line| line.split(' ').skip(11));
        let easy = shown.filter(|pattern| [2, 3, 4, 7].contains(&pattern.len()));
        assert_eq!(part1(&parse(input).unwrap()), easy.count());
    });
}

#[test]
fn refuses_patterns_that_no_display_shows() {
    let refused = |all: &str, shown: &str| {
        refusal(parse(&format!("{all} | {shown}")).and_then(|it| part2(&it)))
    };
    assert_eq!(
        refused(&UNCROSSED.replace("acdeg", "abdeg"), "cf cf cf cf"),
        "line 1, column 1: no wiring turns these patterns into the ten digits"
    );
    assert_eq!(
        refused(UNCROSSED, "cf ab cf cf"),
        "line 1, column 65: this pattern is none of the display's ten"
    );
    assert_eq!(
        refused(UNCROSSED, "cfc cf cf cf"),
        "line 1, column 62: a wire appears twice in this pattern"
    );
    assert_eq!(
        refused(UNCROSSED, "cf cf cf"),
        "line 1, column 70: expected another pattern, found the end of the input"
    );
}
