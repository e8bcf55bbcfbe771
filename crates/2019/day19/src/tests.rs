use advent_machines::intcode::assembler::assemble;
use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn beam(source: &str) -> Beam {
    parse(&assemble(&format!("in $x; in $y; {source}; out $pull; halt")).unwrap()).unwrap()
}

fn assert_plain(input: &str) {
    let beam = parse(input).unwrap();
    assert!(fast::Wedge::measure(beam.probe()).unwrap().matches(&beam, near_points()));
    assert_eq!(fast::near_count(&beam), Some(part1_plain(&beam).unwrap()));
    assert_eq!(part2(&beam), part2_plain(&beam));
}

#[test]
fn the_wedge_agrees_with_probing_everywhere() {
    for_samples(&DAY, 12, assert_plain);
    // Edges that move many columns a row, many rows a column, and through whole points.
    for (least, most) in [(30_000, 50_000), (10, 20), (1000, 4000), (1001, 1150)] {
        assert_plain(&sample::beam(least, most));
    }
}

#[test]
fn a_beam_from_the_diagonal_to_half_its_slope() {
    let beam = parse(&sample::beam(1000, 4000)).unwrap();
    assert_eq!((part1(&beam), part2(&beam)), (Ok(25 * 26), Ok(297 * 10_000 + 198)));
}

#[test]
fn a_beam_that_is_no_wedge_is_probed_everywhere() {
    let beam = beam("add $x 7 $x; lt $y $x $pull");
    assert_eq!((part1(&beam), part2(&beam)), (Ok(2500 - 43 * 44 / 2), Ok(93 * 10_000)));
}

#[test]
fn odd_beams_are_refused() {
    assert_eq!(part1(&beam("")), Ok(0));
    assert!(refusal(part2(&beam(""))).starts_with("the beam covers no square"));
    assert_eq!(refusal(part1(&beam("out 0"))), "the drone at 0,0 does not answer with 0 or 1");
}

#[test]
fn a_speck_away_from_the_beam_is_counted() {
    let speck = "eq $x 9 $a; eq $y 40 $b; mul $a $b $a; lt $y $x $pull; add $pull $a $pull";
    assert_eq!(part1(&beam(speck)), Ok(49 * 50 / 2 + 1));
}
