use advent_grid::{Grid, Point};
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

/// Checks both parts, and gives the numbers of low points and of basins.
fn agrees_with_flooding(input: &str) -> (usize, usize) {
    let grid = parse_all(Grid::parser("a digit", |byte| byte.checked_sub(b'0')), input).unwrap();
    let is_low = |&point: &Point| {
        point
            .neighbours4()
            .iter()
            .filter_map(|&next| grid.get(next))
            .all(|&next| next > grid[point])
    };
    let risks = grid.points().filter(is_low).map(|point| u64::from(grid[point]) + 1).collect_vec();
    let regions = grid.regions(Point::neighbours4, |&a, &b| a < RIDGE && b < RIDGE);
    let open = grid.points().filter(|&point| grid[point] < RIDGE);
    let labels = open.map(|point| regions.labels[point]).unique();
    let sizes = labels.map(|label| regions.sizes[label]).collect_vec();

    let cave = parse(input).unwrap();
    assert_eq!(part1(&cave), risks.iter().sum());
    itertools::assert_equal(cave.basin_sizes().iter().sorted(), sizes.iter().sorted());
    (risks.len(), sizes.len())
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
    assert_eq!(cave.basin_sizes(), [1_000_000]);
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
