use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, for_seeds, last_frame, refusal};

use super::*;

/// Checks both parts, and gives the numbers of low points and of basins.
fn agrees_with_flooding(input: &str) -> (usize, usize) {
    let cave = parse(input).unwrap();
    let sizes = cave.basins().iter().map(Vec::len).sorted().collect_vec();
    assert_eq!(part1(&cave), part1_plain(&cave));
    assert_eq!(fast::Rimmed::new(&cave.0).basin_sizes().into_iter().sorted().collect_vec(), sizes);
    (cave.low_points().count(), sizes.len())
}

#[test]
fn the_last_frame_shows_the_answer() {
    for (part, marked, answer) in [(Part::One, 4, "11"), (Part::Two, 4 + 3 + 2, "24")] {
        let last = last_frame(&DAY, "12909\n39991\n49592\n99693", part);
        assert_eq!((last.cells(Colour::Gold), last.count.as_str()), (marked, answer));
    }
}

#[test]
fn basins_do_not_join_across_corners_or_row_ends() {
    let cave = parse("12909\n39991\n49592\n99693").unwrap();
    assert_eq!((part1(&cave), part2(&cave)), (2 + 1 + 2 + 6, Ok(4 * 3 * 2)));
}

#[test]
fn too_few_basins_spoil_part_two_alone() {
    let cave = parse("119\n993").unwrap();
    assert_eq!(part1(&cave), 4);
    assert_eq!(refusal(part2(&cave)), "three basins are needed, and the map has 2");
}

#[test]
fn a_huge_basin_needs_no_recursion() {
    let cave = parse(&vec!["5".repeat(1000); 1000].join("\n")).unwrap();
    assert_eq!(fast::Rimmed::new(&cave.0).basin_sizes(), [1_000_000]);
    assert_eq!(cave.basins()[0].len(), 1_000_000);
}

#[test]
fn refuses_a_ragged_map() {
    assert_eq!(
        refusal(parse("123\n12\n123")),
        "line 2, column 3: expected a row as long as the first, found the end of the line"
    );
}

#[test]
fn samples_have_one_low_point_a_basin() {
    for_samples(&DAY, 4, |input| {
        let (low_points, basins) = agrees_with_flooding(input);
        assert_eq!(low_points, basins);
    });
}

#[test]
fn agrees_with_flooding_noise_of_any_shape() {
    for_seeds(200, |rng| {
        let (width, height, top) = (rng.usize(1..140), rng.usize(1..12), rng.u8(9..20));
        agrees_with_flooding(
            &Grid::from_fn(width, height, |_| rng.u8(..top).min(RIDGE)).to_string(),
        );
    });
}
