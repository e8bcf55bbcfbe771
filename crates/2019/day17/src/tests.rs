use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn robot(view: &str) -> Robot {
    parse(&sample::robot(&view.parse().unwrap())).unwrap()
}

#[test]
fn a_crossing_is_gone_over_twice() {
    let robot = robot("..###\n..#.#\n>####\n..#..");
    assert_eq!(part1(&robot), Ok(4));
    // The sample's dust is 128 a tile, plus its place in the text.
    assert_eq!(part2(&robot), Ok(10 * 128 + (2 + 3 + 4) + (8 + 10) + (13 + 14 + 15 + 16) + 20));
}

#[test]
fn a_large_view_and_a_robot_that_faces_away() {
    let view = format!("<{}{}", "#".repeat(199), format!("\n{}", ".".repeat(200)).repeat(99));
    assert_eq!(part2(&robot(&view)), Ok(199 * 128 + 199 * 100));
}

#[test]
fn a_function_may_end_within_a_straight_run() {
    let functions = ["FFRFLFRFLFFF", "FFFFLFRFLFRF", "FFFFFFFRFRFLFLFF"];
    let route = [0, 1, 2, 0, 2, 1, 0, 0, 1, 1].map(|call| functions[call]).concat();
    let moves = route.bytes().map(|letter| match letter {
        b'L' => Move::Left,
        b'R' => Move::Right,
        _ => Move::Forward,
    });
    let lines = routines::split(&moves.collect::<Vec<_>>()).unwrap();
    let lines: Vec<_> = lines.lines().collect();
    assert!(lines.iter().all(|line| line.len() <= 20));
    let orders = lines[0].split(',').map(|name| lines[usize::from(name.as_bytes()[0] - b'@')]);
    let spelt = |order: &str| order.parse().map_or(order.into(), |steps| "F".repeat(steps));
    let followed: String = orders.flat_map(|line| line.split(',')).map(spelt).collect();
    assert_eq!(followed, route);
}

#[test]
fn the_samples_robot_is_satisfied() {
    for_samples(&DAY, 12, |input| assert!(part2(&parse(input).unwrap()).unwrap() > 128));
}

#[test]
fn odd_views_are_refused() {
    assert_eq!(refusal(part2(&robot("##"))), "the camera shows no robot");
    assert!(refusal(part2(&robot(">#.#"))).ends_with("does not cover the scaffold"));
    assert!(refusal(part1(&robot("#X"))).starts_with("in the camera's view, line 1, column 2"));
}
