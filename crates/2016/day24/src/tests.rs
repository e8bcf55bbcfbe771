use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

fn steps(input: &str) -> (Result<i64>, Result<i64>) {
    let ducts = parse(input).unwrap();
    (part1(&ducts), part2(&ducts))
}

#[test]
fn the_map_needs_no_border_and_the_digits_may_skip() {
    assert_eq!(steps("9.0#\n##.#\n4..."), (Ok(8), Ok(12)));
    assert_eq!(steps("0"), (Ok(0), Ok(0)));
}

#[test]
fn refuses_digits_that_are_missing_repeated_or_cut_off() {
    assert_eq!(refusal(parse("1.2")), "the map has no `0`");
    assert_eq!(refusal(parse("101")), "line 1, column 3: the map has a second `1`");
    assert_eq!(refusal(steps("10#2").0), "line 1, column 4: no duct leads from 0 to 2");
}

#[test]
fn agrees_with_the_plain_search_and_the_picture() {
    for_samples(&DAY, 1, |input| {
        let ducts = parse(input).unwrap();
        assert_eq!(fast::distances(&ducts), &ducts.distances());
        let [one, two] = [Part::One, Part::Two].map(|part| last_frame(&DAY, input, part));
        assert_eq!(steps(input), (Ok(one.step as i64), Ok(two.step as i64)));
        assert_eq!((one.count.as_str(), one.cells(Colour::Red)), ("8", 0));
    });
}
