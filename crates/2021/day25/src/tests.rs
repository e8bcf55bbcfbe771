use advent_automata::plain::step_grid;
use advent_grid::{Grid, Point};
use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn shuffle(map: &Grid<u8>, herd: u8, ahead: Point) -> Grid<u8> {
    let (width, height) = (map.width() as i64, map.height() as i64);
    let wrapped = |point: Point| Point::new(point.x.rem_euclid(width), point.y.rem_euclid(height));
    let in_line = |point| [wrapped(point - ahead), wrapped(point + ahead)];
    step_grid(map, in_line, |&square, line| match (*line[0], square, *line[1]) {
        (behind, b'.', _) if behind == herd => herd,
        (_, mover, b'.') if mover == herd => b'.',
        _ => square,
    })
}

/// The first step without a move, if that is within `limit`.
fn plain(input: &str, limit: u64) -> Option<u64> {
    let map = parse_all(Grid::parser("a square", Some), input).unwrap();
    let step = |map: &_| shuffle(&shuffle(map, b'>', Point::new(1, 0)), b'v', Point::new(0, 1));
    cycle::settle(map, limit, step).ok().map(|(_, steps)| steps + 1)
}

#[test]
fn a_cucumber_goes_round_the_edge_until_it_is_blocked() {
    assert_eq!(part1(&parse("..v>.").unwrap()), Ok(4));
    assert_eq!(part1(&parse(".\n.\n>\nv").unwrap()), Ok(3));
}

#[test]
fn the_east_herd_goes_first() {
    let herds = parse(".v\n>.").unwrap().step();
    assert_eq!(herds.east.to_string(), "..\n.#");
    assert_eq!(herds.south.to_string(), ".#\n..");
}

#[test]
fn a_free_lane_never_jams() {
    let herds = parse(">..\n...").unwrap();
    assert_eq!(refusal(part1(&herds)), "the herds never stop: they repeat every 3 steps");
}

#[test]
fn refuses_a_ragged_map() {
    assert_eq!(
        refusal(parse(">.v\n>.")),
        "line 2, column 3: expected a row as long as the first, found the end of the input"
    );
}

#[test]
fn agrees_with_the_plain_stepper_on_any_shape() {
    for_seeds(40, |rng| {
        let (width, height) = (rng.usize(1..140), rng.usize(1..20));
        let map = Grid::from_fn(width, height, |_| ['>', 'v', '>', 'v', '.'][rng.usize(..5)]);
        let (expected, herds) = (plain(&map.to_string(), 100), parse(&map.to_string()).unwrap());
        simd::on_every_level(|| {
            assert_eq!(part1(&herds).ok().filter(|&step| step <= 100), expected);
        });
    });
}

#[test]
fn agrees_with_the_plain_stepper_on_a_sample() {
    for_samples(&DAY, 1, |input| {
        assert_eq!(part1(&parse(input).unwrap()), Ok(plain(input, 10_000).unwrap()));
    });
}

#[test]
fn a_narrow_floor_gets_steps_enough_to_cross_it() {
    let column = format!("v\n{}>", ".\n".repeat(16_998));
    assert_eq!(part1(&parse(&column).unwrap()), Ok(16_999));
}
