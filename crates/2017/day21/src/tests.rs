use std::collections::HashMap;

use advent_grid::{Grid, Point};
use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn grid(text: &str) -> Grid<bool> {
    let pixels = text.chars().filter(|&c| c != '/').map(|c| c == '#');
    Grid::from_cells(text.split('/').count(), pixels.collect()).unwrap()
}

/// The lit pixels at the start and after each round, from drawing the whole picture.
fn lit_in_whole_pictures(input: &str, rounds: u32) -> Vec<u128> {
    let mut rules = HashMap::new();
    for (pattern, replacement) in input.lines().map(|line| line.split_once(" => ").unwrap()) {
        rules.extend(grid(pattern).symmetries().map(|form| (form, grid(replacement))));
    }
    let mut picture = grid(".#./..#/###");
    let mut lit = vec![5];
    for _ in 0..rounds {
        let cut = 2 + picture.width() % 2;
        let across = picture.width() / cut;
        let larger = Grid::from_fn(across, across, |square| {
            &rules[&Grid::from_fn(cut, cut, |pixel| picture[square * cut as i64 + pixel])]
        });
        let (side, new) = (across * (cut + 1), cut as i64 + 1);
        picture = Grid::from_fn(side, side, |Point { x, y }| {
            larger[Point::new(x / new, y / new)][Point::new(x % new, y % new)]
        });
        lit.push(picture.find_all(|&on| on).count() as u128);
    }
    lit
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
    for_samples(&DAY, 8, |input| {
        assert_eq!(input.lines().count(), 108);
        let book = parse(input).unwrap();
        let lit: Vec<_> = (0..=11).map(|rounds| lit_after(&book, rounds).unwrap()).collect();
        assert_eq!(lit, lit_in_whole_pictures(input, 11));
    });
}
