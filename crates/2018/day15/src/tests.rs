use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

#[test]
fn agrees_with_the_rules_in_open_caves_of_any_width() {
    for_seeds(12, |rng| {
        let width = [5, 6, 7, 31, 32, 33][rng.usize(..6)];
        let symbol = |_| match rng.usize(..width * 3) {
            0 => b'E',
            1 | 2 => b'G',
            other => b"#......"[other % 7],
        };
        let map = Map(Grid::from_fn(width, 5, symbol));
        if parse(&map.0.text()).is_ok() {
            assert_eq!((part1(&map), part2(&map)), (part1_plain(&map), part2_plain(&map)));
        }
    });
}

#[test]
fn a_round_counts_only_if_every_unit_had_its_turn() {
    // The elf's 67th blow ends a round when the dead goblin is the only unit after it.
    assert_eq!(part1(&parse("EG").unwrap()), Ok(67 * 2));
    assert_eq!(part1(&parse("EG#E").unwrap()), Ok(66 * 202));
}

#[test]
fn every_instruction_set_fights_alike() {
    let map = parse(&sample::generate(&mut advent_puzzle::Rng::with_seed(0), 1)).unwrap();
    let outcome = part1_plain(&map).unwrap();
    advent_kernels::simd::on_every_level(|| assert_eq!(part1(&map), Ok(outcome)));
}

#[test]
fn a_standstill_is_an_error() {
    let map = parse("E.#.G").unwrap();
    assert!(refusal(part1(&map)).ends_with("cannot reach each other"));
    assert!(refusal(part2(&map)).starts_with("no attack power"));
    assert_eq!(refusal(parse("E.E")), "there are no goblins");
    assert!(refusal(parse("E.g")).starts_with("line 1, column 3"));
}

#[test]
fn the_last_frame_shows_the_winners() {
    let (one, two) = (last_frame(&DAY, "GEG", Part::One), last_frame(&DAY, "GEG", Part::Two));
    assert_eq!([one.cells(Colour::Green), one.cells(Colour::Red)], [0, 2]);
    assert_eq!([two.cells(Colour::Green), two.cells(Colour::Red)], [1, 0]);
}

#[test]
fn agrees_with_the_rules_in_tall_caves_with_no_wall_round_them() {
    for_seeds(12, |rng| {
        let height = [17, 31, 32, 33][rng.usize(..4)];
        let symbol = |_| b"EEG###.........................."[rng.usize(..32)];
        let map = Map(Grid::from_fn(4, height, symbol));
        if parse(&map.0.text()).is_ok() {
            assert_eq!(part1(&map), part1_plain(&map));
        }
    });
}

#[test]
fn the_weakest_win_is_found_on_any_number_of_cores() {
    let map = parse("G.E.G\n..#..\nG...E").unwrap();
    let outcome = part2_plain(&map).unwrap();
    advent_kernels::threads::on_any_number_of_cores(|| assert_eq!(part2(&map), Ok(outcome)));
}
