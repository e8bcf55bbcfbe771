use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};
use itertools::Itertools;

use super::*;

const TUB: &str = "x=498, y=2..4\nx=502, y=2..4\ny=4, x=498..502";

fn answers(input: &str) -> (usize, usize) {
    let scan = parse(input).unwrap();
    (part1(&scan), part2(&scan))
}

/// Settles rows and floods from the spring afresh, until nothing more settles.
fn by_flooding(scan: &Scan) -> (usize, usize) {
    let (mut ground, spring) = scan.ground();
    loop {
        let is_solid = |at| matches!(ground.get(at), Some(Square::Still | Square::Clay));
        let has_floor = |at| is_solid(at + Point::new(0, 1));
        let (mut wet, mut next) = (Vec::new(), vec![Point::new(spring as i64, 0)]);
        while let Some(at) = next.pop() {
            if ground.get(at) == Some(&Square::Sand) && !wet.contains(&at) {
                wet.push(at);
                let steps = if has_floor(at) { [(-1, 0), (1, 0)] } else { [(0, 1); 2] };
                next.extend(steps.map(|(x, y)| at + Point::new(x, y)));
            }
        }
        let is_held = |at: Point, step: i64| {
            let mut row = (0_i64..99).map(|far| at + Point::new(far * step, 0));
            row.find(|&at| is_solid(at) || !has_floor(at)).is_some_and(is_solid)
        };
        let held = wet.iter().filter(|&&at| is_held(at, -1) && is_held(at, 1)).collect_vec();
        if held.is_empty() {
            let still = ground.find_all(|&square| square == Square::Still).count();
            return (wet.iter().filter(|at| at.y >= scan.bounds.min.y).count() + still, still);
        }
        for &at in held {
            ground[at] = Square::Still;
        }
    }
}

#[test]
fn water_above_the_highest_clay_is_not_counted() {
    assert_eq!(answers(TUB), (12, 6));
    assert_eq!(answers("x=7, y=3..9"), (7, 0));
}

#[test]
fn streams_meet_and_pass_through_narrow_gaps() {
    assert_eq!(answers("y=1, x=500..500\ny=3, x=499..499\ny=3, x=501..501"), (10, 0));
    for_seeds(1000, |rng| {
        let vein = |_| {
            let (x, y, length) = (rng.u16(493..506), rng.u16(1..13), rng.u16(..6));
            if rng.bool() {
                format!("x={x}, y={y}..{}", y + length / 2)
            } else {
                format!("y={y}, x={x}..{}", x + length)
            }
        };
        let input = (0..18).map(vein).join("\n");
        assert_eq!(answers(&input), by_flooding(&parse(&input).unwrap()), "{input}");
    });
}

#[test]
fn faults_are_named() {
    assert_eq!(refusal(parse("x=1, y=5..4")), "line 1, column 1: the vein ends before it starts");
    assert!(refusal(parse("x=1, x=4..5")).starts_with("line 1, column 6"));
    assert!(refusal(parse("y=0, x=400..600")).ends_with("covers the spring"));
    assert!(refusal(parse("x=0, y=0..999999")).starts_with("the scan covers over"));
}

#[test]
fn the_last_frame_shows_what_stays() {
    let last = last_frame(&DAY, TUB, Part::Two);
    assert_eq!((last.cells(Colour::Blue), last.count.as_str()), (6, "6"));
}
