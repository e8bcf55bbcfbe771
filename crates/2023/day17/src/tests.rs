use advent_kernels::simd::on_every_level;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

#[test]
fn the_shortest_run_holds_at_the_start_and_at_the_goal() {
    let solve = |input| part2(&parse(input).unwrap());
    assert_eq!(solve("11199\n99111\n99991\n99991\n99991"), Ok(1 + 1 + 9 + 9 + 4));
    assert_eq!(solve("7"), Ok(0));
    for input in ["1111", "11111\n11111", "111111111111"] {
        assert_eq!(refusal(solve(input)), "the crucible cannot stop at the factory");
    }
}

#[test]
fn sweeps_agree_with_the_search() {
    for_seeds(24, |rng| {
        let (width, height) = ([1, 5, 31, 32, 33, 64][rng.usize(..6)], rng.usize(1..24));
        let city = City(Grid::from_fn(width, height, |_| [0, 1, 9, 9][rng.usize(..4)]));
        for runs in [ORDINARY, ULTRA] {
            let searched = city.best_route(&runs, |_| ()).ok().map(|route| route.cost);
            on_every_level(|| assert_eq!(fast::least_loss(&city.0, &runs), searched));
        }
    });
}

#[test]
fn a_loss_may_pass_16_bits() {
    // Each three blocks along take one across, and an odd number of those is needed.
    assert_eq!(part1(&City(Grid::filled(6001, 2, 9))), Ok(9 * (6000 + 1999)));
}

#[test]
fn the_picture_ends_with_the_route() {
    let last = last_frame(&DAY, "119\n919\n911", Part::One);
    assert_eq!((last.cells(Colour::Gold), last.cells(Colour::Glow(9))), (5, 4));
}
