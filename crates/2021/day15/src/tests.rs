use advent_kernels::simd;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, for_seeds, last_frame, refusal};

use super::fast::{buckets, diagonals};
use super::*;

fn plain_search(tile: &Grid<u8>, tiles: usize) -> u32 {
    part1_plain(&Cave(tile.clone()).tiled(tiles).unwrap()).unwrap() as u32
}

#[test]
fn the_first_square_is_free() {
    let cave = parse("8").unwrap();
    assert_eq!((part1(&cave), part2(&cave)), (0, 9 + 1 + 2 + 3 + 4 + 5 + 6 + 7));
}

#[test]
fn a_route_may_turn_back() {
    assert_eq!(part1(&parse("19111\n19191\n11191\n99991").unwrap()), 11);
}

#[test]
fn a_long_way_back_goes_to_the_search() {
    // Down the left side, up the middle and down the right, between walls too thick to cross.
    let risk = |Point { x, y }| {
        let is_open = x % 20 == 0 || (y == 49 && x < 20) || (y == 0 && x > 20);
        if is_open { 1 } else { 9 }
    };
    let cave = Cave(Grid::from_fn(41, 50, risk));
    assert_eq!(diagonals::lowest_total(&cave.0, 1), None);
    assert_eq!(part1(&cave), 3 * 49 + 40);
}

#[test]
fn totals_may_pass_sixteen_bits() {
    for input in ["9".repeat(8001), "9\n".repeat(8001)] {
        let cave = parse(&input).unwrap();
        assert_eq!((part1(&cave), part2(&cave)), (72_000, plain_search(&cave.0, TILES)));
    }
}

#[test]
fn refuses_bad_and_huge_caves() {
    assert_eq!(
        refusal(parse("12\n30")),
        "line 2, column 2: expected a risk from 1 to 9, found `0`"
    );
    assert!(refusal(parse("123\n45")).contains("as long as the first"));
    assert!(refusal(parse(&"1".repeat(MOST_SQUARES + 1))).contains("more than 2000000 squares"));
}

#[test]
fn both_methods_agree_with_a_plain_search_on_any_shape() {
    for_seeds(16, |rng| {
        let (width, height) = (rng.usize(1..24), rng.usize(1..40));
        let tile = Grid::from_fn(width, height, |_| [1, 9, rng.u8(1..=9)][rng.usize(..3)]);
        for tiles in [1, TILES] {
            let expected = plain_search(&tile, tiles);
            assert_eq!(buckets::lowest_total(&tile, tiles), expected);
            simd::on_every_level(|| {
                assert_eq!(diagonals::lowest_total(&tile, tiles), Some(expected));
            });
        }
    });
}

#[test]
fn agrees_with_a_plain_search_on_samples() {
    for_samples(&DAY, 1, |input| {
        let cave = parse(input).unwrap();
        assert_eq!(part1(&cave), plain_search(&cave.0, 1));
        assert_eq!(part2(&cave), plain_search(&cave.0, TILES));
    });
}

#[test]
fn the_plain_solver_has_a_limit_of_its_own() {
    let cave = Cave(Grid::filled(1000, 401, 1));
    assert_eq!(refusal(part2_plain(&cave)), "the whole cave has more than 10000000 squares");
}

#[test]
fn the_picture_ends_with_the_path_and_its_risk() {
    let still = last_frame(&DAY, "719\n929\n911", Part::One);
    assert_eq!((still.cells(Colour::Gold), still.count.as_str()), (5, "5"));
}
