use advent_grid::Grid;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_samples, last_frame, refusal};

use super::*;

#[test]
fn agrees_with_a_search_on_a_map_and_with_the_picture() {
    for_samples(&DAY, 4, |input| {
        let office = parse(input).unwrap();
        let is_open = |Point { x, y }| {
            let plan = (x + y).pow(2) + 3 * x + y + i64::from(office.0);
            format!("{plan:b}").matches('1').count().is_multiple_of(2)
        };
        let map = Grid::from_fn(160, 160, is_open);
        let distances = map.distances(START, Point::neighbours4, |_, &is_open| is_open);
        let steps = distances[Point::new(31, 39)].unwrap();
        let nearby = distances.cells().iter().flatten().filter(|&&steps| steps <= 50).count();
        assert_eq!((part1(&office), part2(&office)), (Ok(steps.into()), nearby));
        assert_eq!(last_frame(&DAY, input, Part::One).cells(Colour::Gold), steps as usize);
        assert_eq!(last_frame(&DAY, input, Part::Two).count, nearby.to_string());
    });
}

#[test]
fn the_start_or_the_goal_may_be_a_wall() {
    assert_eq!(refusal(parse("0")), "this number puts a wall on the start, at 1,1");
    let office = parse("1").unwrap();
    assert_eq!(refusal(X.with(0, || Y.with(0, || part1(&office)))), "no route leads to 0,0");
}
