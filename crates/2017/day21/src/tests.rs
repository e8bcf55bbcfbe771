use advent_grid::Point;
use advent_puzzle::testing::{for_samples, refusal};

use super::fast::lit_after;
use super::*;

#[test]
fn a_square_is_of_one_kind_however_it_is_turned_or_flipped() {
    for side in [2, 3] {
        for square in (0..1 << (side * side)).map(|pixels| Square { side, pixels }) {
            for form in Grid::from_fn(side, side, |pixel| square.is_lit(pixel)).symmetries() {
                assert_eq!(Square::cut(&form, Point::ORIGIN, side).kind(), square.kind());
            }
        }
    }
}

#[test]
fn a_short_book_serves_for_as_long_as_its_rules_match() {
    let book =
        parse("##./#.#/#.. => ##../..../...#/...#\n#./#. => ###/.../...\n../.. => .../.#./...");
    let book = book.unwrap();
    assert_eq!([0, 1, 2].map(|rounds| lit_after(&book, rounds).unwrap()), [5, 4, 8]);
    assert_eq!(refusal(part1(&book)), "no rule matches `#./..`");
}

#[test]
fn a_picture_that_fills_up_is_counted_to_the_limit() {
    let full = "####/####/####/####";
    let book = format!(".#./..#/### => {full}\n###/###/### => {full}\n##/## => ###/###/###");
    let book = parse(&book).unwrap();
    assert_eq!(lit_after(&book, 100), Ok(16 * 9_u128.pow(33)));
    assert_eq!(refusal(book.lit_after(22)), "the plain solver draws at most 21 rounds");
    assert_eq!(refusal(lit_after(&book, 101)), "101 rounds are asked for; the limit is 100");
}

#[test]
fn refuses_rules_that_disagree_or_have_the_wrong_size() {
    assert_eq!(
        refusal(parse("#./.. => .../.../...\n../.# => #../.../...")),
        "line 2, column 1: an earlier rule turns `../.#` into something else"
    );
    assert_eq!(
        refusal(parse("#./.. => ../..")),
        "line 1, column 12: expected `#` or `.`, found `/`"
    );
}

#[test]
fn agrees_with_drawing_the_whole_picture() {
    for_samples(&DAY, 4, |input| {
        assert_eq!(input.lines().count(), 108);
        let book = parse(input).unwrap();
        for rounds in 0..=11 {
            assert_eq!(lit_after(&book, rounds), book.lit_after(rounds));
        }
    });
}
