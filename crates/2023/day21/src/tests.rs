use std::collections::HashSet;

use advent_kernels::simd::on_every_level;
use advent_puzzle::Part;
use advent_puzzle::show::Colour;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

fn by_walking(start: Point, steps: u32, is_plot: impl Fn(Point) -> bool) -> u64 {
    let (mut seen, mut front, mut ends) = (HashSet::from([start]), vec![start], [1, 0]);
    for step in 1..=steps {
        front = front
            .iter()
            .flat_map(|at| at.neighbours4())
            .filter(|&at| is_plot(at) && seen.insert(at))
            .collect();
        ends[step as usize % 2] += front.len() as u64;
    }
    ends[steps as usize % 2]
}

#[test]
fn agrees_with_walking_whatever_lanes_there_are() {
    for_seeds(90, |rng| {
        let (width, height, lanes) = (rng.i64(2..8), rng.i64(2..8), rng.u8(..3));
        let start = Point::new(rng.i64(0..width), rng.i64(0..height));
        let rocks = Grid::from_fn(width as usize, height as usize, |at| {
            let is_edge = at.x % (width - 1) == 0 || at.y % (height - 1) == 0;
            let is_lane = lanes > 0 && is_edge || lanes > 1 && (at.x == start.x || at.y == start.y);
            !is_lane && at.manhattan(start) > 1 && rng.u8(..5) < 2
        });
        let (garden, steps) = (Garden { rocks, start }, rng.u32(..70));
        let within = by_walking(start, steps, |at| garden.rocks.get(at) == Some(&false));
        let endless = by_walking(start, steps, |at| !garden.rocks.get_wrapping(at));
        assert_eq!(
            STEPS.with(steps, || (part1(&garden), part2(&garden))),
            (within, Ok(endless.into()))
        );
        assert_eq!(STEPS.with(steps, || part1_plain(&garden)), within);
    });
}

#[test]
fn lanes_agree_with_the_window_on_a_map_of_several_words() {
    let garden = parse(&DAY.generate(1, 1).unwrap()).unwrap();
    let total = part2_plain(&garden).unwrap();
    on_every_level(|| assert_eq!(part2(&garden), Ok(total)));
}

#[test]
fn an_empty_garden_gives_a_square() {
    assert_eq!(STEPS.with(u32::MAX, || part2(&parse("S").unwrap())), Ok(1 << 64));
}

#[test]
fn a_walled_in_walk_goes_nowhere() {
    let solve = |input| parse(input).map(|garden| (part1(&garden), part2(&garden))).unwrap();
    assert_eq!(solve("S#\n#."), (0, Ok(0)));
    assert_eq!(solve("S..#\n####"), (2, Ok(1)));
}

#[test]
fn the_map_is_limited() {
    assert_eq!(refusal(parse(&".".repeat(501))), "the map may be 500 plots a side");
}

#[test]
fn the_picture_shows_where_the_walk_can_end() {
    let ends = |input, part| {
        let frame = last_frame(&DAY, input, part);
        frame.cells(Colour::Green) + frame.cells(Colour::Gold)
    };
    assert_eq!(ends("..#\n.S.\n...", Part::One), 4);
    assert_eq!(ends("S#\n#.", Part::One), 0);
    // Five copies across leave room for seven steps.
    assert_eq!(ends("...\n.S.\n...", Part::Two), 8 * 8);
}
