use advent_puzzle::Part;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

#[test]
fn the_best_beam_may_enter_on_the_last_row_or_column() {
    for input in ["...\n...\n|..", "..-\n...\n..."] {
        assert_eq!(part2(&parse(input).unwrap()), 5);
    }
}

#[test]
fn strands_agree_with_following_each_beam() {
    for_seeds(150, |rng| {
        let symbols = &br"/\|-/\........"[..rng.usize(4..=14)];
        let tiles = Grid::from_fn(rng.usize(1..12), rng.usize(1..12), |_| {
            symbols[rng.usize(..symbols.len())]
        });
        let contraption = parse(&tiles.text()).unwrap();
        let followed = contraption.entrances().map(|beam| contraption.energised(beam));
        assert_eq!(contraption.lit(), followed.collect::<Vec<_>>());
    });
}

#[test]
fn light_may_go_round_a_ring() {
    let input = ".\\.\n/-\\\n\\./";
    assert_eq!(part1(&parse(input).unwrap()), 8);
    assert_eq!(last_frame(&DAY, input, Part::One).count, "8");
}

#[test]
fn the_grid_is_limited() {
    assert_eq!(refusal(parse(&".".repeat(501))), "the grid may be 500 tiles a side");
}
