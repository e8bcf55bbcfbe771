use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn assert_agrees(map: &Map, virus: Virus, bursts: u32) {
    let one_by_one = infections(map, virus, bursts);
    on_every_level(|| assert_eq!(fast::infections(map.infected(), virus, bursts), one_by_one));
}

#[test]
fn on_clean_nodes_the_carrier_goes_round_a_square() {
    let map = parse(".").unwrap();
    let counts = |virus| [0, 3, 4, 5].map(|bursts| fast::infections(map.infected(), virus, bursts));
    assert_eq!(counts(Virus::Original), [0, 3, 4, 4]);
    assert_eq!(counts(Virus::Evolved), [0, 0, 0, 1]);
}

#[test]
fn refuses_a_map_with_no_middle_or_too_long_a_side() {
    assert_eq!(refusal(parse("#..\n.#.")), "a map of 3 by 2 has no middle node to start on");
    assert_eq!(refusal(parse("#W.")), "line 1, column 2: expected `#` or `.`, found `W`");
    assert!(refusal(parse(&"#".repeat(4003))).ends_with("the limit is 4001"));
}

#[test]
fn agrees_with_single_bursts_on_samples() {
    for_samples(&DAY, 4, |input| {
        let map = parse(input).unwrap();
        assert_eq!(part1(&map), part1_plain(&map));
        assert_agrees(&map, Virus::Evolved, 300_000);
    });
}

/// The original virus ends up building a straight road, in a direction that depends on the map.
#[test]
fn follows_the_carrier_from_page_to_page() {
    for_seeds(16, |rng| {
        let (width, height) = (rng.usize(..9) | 1, rng.usize(..9) | 1);
        let map = Map { infected: Grid::from_fn(width, height, |_| rng.bool()) };
        assert_agrees(&map, Virus::Original, rng.u32(90_000..100_000));
    });
}

#[test]
fn a_map_may_cover_several_pages() {
    for_seeds(1, |rng| {
        let map = Map { infected: Grid::from_fn(601, 555, |_| rng.bool()) };
        assert_agrees(&map, Virus::Original, 1_000_000);
    });
}
