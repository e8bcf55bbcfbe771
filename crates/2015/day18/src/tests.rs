use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

#[test]
fn a_blinker_at_the_edge_dies() {
    let lights = parse(".###.\n.....\n.....").unwrap();
    assert_eq!([0, 1, 2].map(|steps| lit_after(&lights, Corners::Working, steps)), [3, 2, 0]);
}

#[test]
fn stuck_corners_are_on_from_the_start() {
    // With its corner, the pair makes three sides of a block.
    let lights = parse(".#...\n#....\n.....\n.....\n.....").unwrap();
    assert_eq!(lit_after(&lights, Corners::Stuck, 0), 6);
    assert_eq!((part1(&lights), part2(&lights)), (0, 7));
}

#[test]
fn a_single_light_is_every_corner() {
    let lights = parse(".").unwrap();
    assert_eq!((part1(&lights), part2(&lights)), (0, 1));
}

#[test]
fn rows_are_lights_of_one_length() {
    assert_eq!(refusal(parse("#.\n.o")), "line 2, column 2: expected `#` or `.`, found `o`");
    assert!(refusal(parse("#.\n.")).starts_with("line 2, column 2: expected a row as long as"));
}

#[test]
fn agrees_with_the_plain_stepper_on_samples() {
    for_samples(&DAY, 1, |input| {
        let lights = parse(input).unwrap();
        assert_eq!(Ok(part1(&lights)), part1_plain(&lights));
        assert_eq!(Ok(part2(&lights)), part2_plain(&lights));
    });
}

#[test]
fn agrees_with_the_plain_stepper_on_any_shape() {
    for_seeds(40, |rng| {
        let (width, height, steps) = (rng.usize(1..140), rng.usize(1..20), rng.u32(..8));
        let input = Grid::from_fn(width, height, |_| ['#', '.'][rng.usize(..2)]).to_string();
        let lights = parse(&input).unwrap();
        for corners in [Corners::Working, Corners::Stuck] {
            let expected = lit_after_plainly(&lights, corners, steps).unwrap();
            advent_kernels::simd::on_every_level(|| {
                assert_eq!(lit_after(&lights, corners, steps), expected);
            });
        }
    });
}
