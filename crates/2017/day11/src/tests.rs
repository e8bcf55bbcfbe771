use advent_puzzle::testing::{for_samples, refusal};

use super::*;

/// The distance after each step, in columns and half rows.
fn distances(input: &str) -> Vec<u64> {
    let (mut across, mut down) = (0_i64, 0_i64);
    let distance = |name: &str| {
        let rise = if name.len() == 1 { 2 } else { 1 };
        down += if name.starts_with('s') { rise } else { -rise };
        across += i64::from(name.ends_with('e')) - i64::from(name.ends_with('w'));
        (across.abs() + (down.abs() - across.abs()).max(0) / 2) as u64
    };
    input.split(',').map(distance).collect()
}

#[test]
fn a_round_trip_ends_at_home() {
    let path = parse("n,ne,se,s,sw,nw").unwrap();
    assert_eq!((part1(&path), part2(&path)), (0, 2));
}

#[test]
fn a_zigzag_is_no_shorter_than_it_looks() {
    let path = parse("nw,sw,nw,sw,s").unwrap();
    assert_eq!((part1(&path), part2(&path)), (4, 4));
}

#[test]
fn flat_hexagons_have_no_east() {
    let wanted = "expected a step: n, s, ne, nw, se or sw";
    assert_eq!(refusal(parse("n,e")), format!("line 1, column 3: {wanted}, found `e`"));
    assert!(refusal(parse("n,")).starts_with(&format!("line 1, column 3: {wanted}")));
    assert!(refusal(parse("nn")).starts_with("line 1, column 2: expected"));
}

#[test]
fn agrees_with_counting_columns_and_half_rows() {
    for_samples(&DAY, 8, |input| {
        let (path, distances) = (parse(input).unwrap(), distances(input));
        assert_eq!(Some(&part1(&path)), distances.last());
        assert_eq!(Some(&part2(&path)), distances.iter().max());
    });
}
