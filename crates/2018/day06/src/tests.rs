use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_fence_of_four_makes_an_area_finite() {
    assert_eq!(part1(&parse("0, 0\n-4, 0\n4, 0\n0, -4\n0, 4").unwrap()), Ok(9));
    assert_eq!(refusal(part1(&parse("0, 0\n5, 9").unwrap())), "every area is infinite");
    assert!(refusal(parse("0, 20001")).starts_with("line 1, column 4"));
}

#[test]
fn the_safe_region_reaches_far_outside_the_box() {
    assert_eq!(part2(&parse("3, 3").unwrap()), 2 * 9999 * 10_000 + 1);
}

#[test]
fn agrees_with_asking_every_square() {
    for_seeds(150, |rng| {
        let count = rng.usize(3..14);
        let input = (0..count).map(|_| format!("{}, {}", rng.u8(..10), rng.u8(..10))).join("\n");
        let sites = parse(&input).unwrap();
        let (mut areas, mut safe) = (vec![Some(0); count], 0);
        for (x, y) in (-15..25).cartesian_product(-15..25) {
            let distances =
                sites.0.iter().map(|site| site.manhattan(Point::new(x, y))).collect_vec();
            safe += usize::from(distances.iter().sum::<u64>() < 45);
            if let [site] = (0..count).min_set_by_key(|&site| distances[site])[..] {
                let is_inside = x.min(y) > -15 && x.max(y) < 24;
                areas[site] = areas[site].filter(|_| is_inside).map(|area| area + 1);
            }
        }
        assert_eq!(part1(&sites).ok(), areas.into_iter().flatten().max());
        assert_eq!(LIMIT.with(45, || part2(&sites)), safe);
    });
}
