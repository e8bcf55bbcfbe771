use advent_puzzle::Part;
use advent_puzzle::testing::{for_samples, for_seeds, last_frame, refusal};

use super::*;

#[test]
fn a_route_may_have_no_turn_or_begin_with_two() {
    for (input, score, seats) in [("S.E", 2, 3), ("E.S.", 2002, 3), ("...\nS#E\n...", 3004, 8)] {
        let maze = parse(input).unwrap();
        assert_eq!((part1(&maze), part2(&maze)), (Ok(score), Ok(seats)));
        assert_eq!(last_frame(&DAY, input, Part::Two).count, seats.to_string());
    }
}

#[test]
fn the_end_must_be_in_reach() {
    assert_eq!(refusal(part2(&parse("S#E").unwrap())), "there is no route from `S` to `E`");
}

#[test]
fn agrees_with_a_search_over_all_four_directions() {
    for_seeds(400, |rng| {
        let mut map = Grid::from_fn(rng.usize(2..8), rng.usize(1..8), |_| b"#..."[rng.usize(..4)]);
        let mut places = map.points().collect_vec();
        rng.shuffle(&mut places);
        (map[places[0]], map[places[1]]) = (b'S', b'E');
        let maze = parse(&map.text()).unwrap();
        assert_eq!((part1(&maze), part2(&maze)), (part1_plain(&maze), part2_plain(&maze)));
    });
}

#[test]
fn the_solvers_agree_on_a_maze_that_outlasts_the_queues() {
    for_samples(&DAY, 1, |input| {
        let maze = parse(input).unwrap();
        assert_eq!((part1(&maze), part2(&maze)), (part1_plain(&maze), part2_plain(&maze)));
    });
}
