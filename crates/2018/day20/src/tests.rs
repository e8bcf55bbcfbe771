use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};
use advent_puzzle::{Part, Rng};

use super::*;

fn rooms_and_farthest(input: &str) -> (usize, u32) {
    let base = parse(input).unwrap();
    (fast::distances(&base).unwrap().len(), part1(&base).unwrap())
}

#[test]
fn branches_that_end_apart_all_go_on() {
    assert_eq!(rooms_and_farthest("^(EEE|W)SS$"), (9, 5));
    assert_eq!(rooms_and_farthest("^((E|W)|NN)N$"), (8, 3));
    assert_eq!(rooms_and_farthest("^EE|S$"), (4, 2));
    assert_eq!(rooms_and_farthest("^$"), (1, 0));
}

#[test]
fn a_later_door_may_shorten_the_way() {
    assert_eq!(rooms_and_farthest("^EESWWN$"), (6, 3));
}

#[test]
fn routes_that_meet_are_merged() {
    assert_eq!(rooms_and_farthest(&format!("^{}$", "(E|S)".repeat(60))), (61 * 62 / 2, 60));
}

#[test]
fn nesting_is_not_limited_by_the_stack() {
    let base = parse(&format!("^{}{}$", "(E".repeat(50_000), ")".repeat(50_000))).unwrap();
    assert_eq!((part1(&base), part2(&base)), (Ok(50_000), Ok(49_001)));
}

#[test]
fn brackets_must_match() {
    assert_eq!(refusal(parse("^E)$")), "line 1, column 3: this bracket closes nothing");
    assert_eq!(refusal(parse("^(E$")), "line 1, column 4: a bracket is still open");
    assert!(refusal(parse("^Ex$")).starts_with("line 1, column 3"));
}

#[test]
fn deep_branches_cost_a_step_each() {
    let comb = format!("^{}{}$", "E(N|".repeat(20_000), ")".repeat(20_000));
    assert_eq!(rooms_and_farthest(&comb), (40_001, 20_001));
}

/// A random expression, and every route that it stands for.
fn expression(rng: &mut Rng, depth: u32) -> (String, Vec<String>) {
    let mut text: String = (0..rng.u8(..4))
        .map(|_| ["N", "E", "S", "W"][rng.usize(..4)].repeat(rng.usize(1..9)))
        .collect();
    let mut routes = vec![text.clone()];
    for _ in 0..rng.u32(..=depth) {
        let [(left, lefts), (right, rights)] = [(); 2].map(|()| expression(rng, depth - 1));
        let (after, _) = expression(rng, 0);
        text = format!("{text}({left}|{right}){after}");
        let pairs = itertools::iproduct!(&routes, lefts.iter().chain(&rights));
        routes = pairs.map(|(before, branch)| format!("{before}{branch}{after}")).collect();
    }
    (text, routes)
}

#[test]
fn agrees_with_walking_each_route() {
    for_seeds(200, |rng| {
        let ((text, routes), mut doors) = (expression(rng, 2), FxHashSet::default());
        for route in routes {
            route.bytes().filter_map(Direction::from_nesw).fold(Point::ORIGIN, |at, way| {
                doors.extend([(at, at + way), (at + way, at)]);
                at + way
            });
        }
        let (mut rooms, mut seen) =
            (vec![(Point::ORIGIN, 0)], FxHashSet::from_iter([Point::ORIGIN]));
        let mut expected = Vec::new();
        while let Some(&(at, distance)) = rooms.get(expected.len()) {
            expected.push(distance);
            let around = Direction::ALL.into_iter().map(|way| at + way);
            let new = around.filter(|&next| doors.contains(&(at, next)) && seen.insert(next));
            rooms.extend(new.map(|next| (next, distance + 1)));
        }
        let routes = parse(&format!("^{text}$")).unwrap();
        assert_eq!(fast::distances(&routes).unwrap(), expected, "{text}");
        let plain = distances(&routes.doors().unwrap());
        assert_eq!(plain.iter().map(|room| room.1).collect::<Vec<_>>(), expected, "{text}");
    });
}

#[test]
fn the_last_frame_shows_the_answer() {
    let last = last_frame(&DAY, "^EE(N|SW)$", Part::One);
    assert_eq!((last.cells(Colour::Gold), last.count.as_str()), (1, "4"));
    assert_eq!(last_frame(&DAY, &format!("^{}$", "E".repeat(1002)), Part::Two).count, "3");
}
