use advent_automata::cycle;
use advent_automata::plain::step_grid;
use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;
use crate::fast::MAX_WAVES;

fn agrees_with_plain(input: &str) {
    let wave = |rolls: &Grid<bool>| {
        step_grid(rolls, Point::neighbours8, |&roll, near| {
            roll && near.iter().filter(|&&&roll| roll).count() >= 4
        })
    };
    let count = |rolls: &Grid<bool>| rolls.cells().iter().filter(|&&roll| roll).count();
    let rolls = parse_all(Grid::parser("a square", |byte| Some(byte == b'@')), input).unwrap();
    let (left, _) = cycle::settle(rolls.clone(), u64::MAX, wave).unwrap();
    let expected = (count(&rolls) - count(&wave(&rolls)), count(&rolls) - count(&left));

    let floor = parse(input).unwrap();
    simd::on_every_level(|| assert_eq!((part1(&floor), part2(&floor)), expected));
    assert_eq!((part1_plain(&floor), part2_plain(&floor)), expected);
}

#[test]
fn a_block_of_sixteen_loses_only_its_corners() {
    let floor = parse(&"@@@@\n".repeat(4)).unwrap();
    assert_eq!((part1(&floor), part2(&floor)), (4, 4));
}

#[test]
fn a_long_double_row_unravels_from_its_ends() {
    let floor = parse(&"@@\n".repeat(3 * MAX_WAVES as usize)).unwrap();
    assert_eq!((part1(&floor), part2(&floor)), (4, 6 * MAX_WAVES as usize));
}

#[test]
fn refuses_other_characters() {
    assert_eq!(refusal(parse("@.\n.x")), "line 2, column 2: expected `@` or `.`, found `x`");
}

#[test]
fn agrees_with_the_plain_stepper() {
    for_samples(&DAY, 2, agrees_with_plain);
    for_seeds(40, |rng| {
        let (width, height, percent) = (rng.usize(1..140), rng.usize(1..20), rng.u8(50..=100));
        let square = |_| if rng.u8(..100) < percent { '@' } else { '.' };
        agrees_with_plain(&Grid::from_fn(width, height, square).to_string());
    });
}
