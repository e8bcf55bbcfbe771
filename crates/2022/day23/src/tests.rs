use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::fast::Crowd;
use super::*;

#[test]
fn a_column_of_two_parts_in_one_round() {
    let grove = parse("#\n#").unwrap();
    assert_eq!((part1(&grove), part2(&grove)), (Ok(2), Ok(2)));
}

#[test]
fn rivals_both_stay() {
    let mut crowd = Crowd::new(&parse("#\n#\n.\n#\n#").unwrap());
    assert_eq!(crowd.spread(), Ok(true));
    assert_eq!(crowd.elves.framed(0).to_string(), "#\n.\n#\n.\n#\n.\n#");
    assert_eq!(crowd.empty_ground(), 3);
}

#[test]
fn rounds_are_limited() {
    let mut crowd = Crowd { rounds: 1 << 20, ..Crowd::new(&parse("##").unwrap()) };
    let message = "the elves are not done after 1048576 rounds, the limit at this size";
    assert_eq!(refusal(crowd.spread()), message);
}

#[test]
fn refuses_other_characters() {
    assert_eq!(refusal(parse("#.\nE.")), "line 2, column 1: expected `#` or `.`, found `E`");
}

#[test]
fn agrees_with_moving_each_elf_on_any_shape() {
    for_seeds(16, |rng| {
        let width = rng.usize(1..100);
        let (height, percent) = (rng.usize(1..=250 / width), rng.u8(..=100));
        let square = |_| if rng.u8(..100) < percent { '#' } else { '.' };
        let input = Grid::from_fn(width, height, square).to_string();
        let grove = parse(&input).unwrap();
        let expected = (Ok(part1_plain(&grove)), part2_plain(&grove));
        simd::on_every_level(|| assert_eq!((part1(&grove), part2(&grove)), expected));
    });
}

#[test]
fn samples_take_about_a_thousand_rounds() {
    for_samples(&DAY, 1, |input| {
        let grove = parse(input).unwrap();
        assert_eq!(part1(&grove), Ok(part1_plain(&grove)));
        assert!((700..1400).contains(&part2(&grove).unwrap()));
    });
}
