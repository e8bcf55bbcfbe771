use advent_algo::search::all_cheapest;
use advent_grid::Point;
use advent_puzzle::Part;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};
use itertools::Itertools;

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
    for_seeds(1000, |rng| {
        let mut map = Grid::from_fn(rng.usize(2..8), rng.usize(1..8), |_| b"#..."[rng.usize(..4)]);
        let mut places = map.points().collect_vec();
        rng.shuffle(&mut places);
        (map[places[0]], map[places[1]]) = (b'S', b'E');
        let moves = |&(at, way): &(Point, Direction)| {
            let all = [((at + way, way), 1), ((at, way.turn(1)), 1000), ((at, way.turn(3)), 1000)];
            all.into_iter().filter(|((at, _), _)| map.get(*at).is_some_and(|&tile| tile != b'#'))
        };
        let best = all_cheapest((places[0], Direction::Right), moves, |it| it.0 == places[1]);
        let expected =
            best.unwrap().map(|it| (it.cost() as u32, it.states().unique_by(|it| it.0).count()));
        let maze = parse(&map.text()).unwrap();
        assert_eq!(part1(&maze).ok().zip(part2(&maze).ok()), expected);
    });
}
