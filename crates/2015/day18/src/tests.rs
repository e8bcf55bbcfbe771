use advent_automata::Rule;
use advent_automata::plain::step_grid;
use advent_grid::Grid;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn plainly(input: &str, corners: Corners, steps: u32) -> usize {
    let mut grid = parse_all(Grid::parser("a light", |byte| Some(byte == b'#')), input).unwrap();
    let (right, bottom) = (grid.width() as i64 - 1, grid.height() as i64 - 1);
    for step in 0..=steps {
        if step > 0 {
            grid = step_grid(&grid, Point::neighbours8, |&on, around| {
                Rule::LIFE.next(on, around.iter().filter(|&&&other| other).count())
            });
        }
        for (x, y) in [(0, 0), (right, 0), (0, bottom), (right, bottom)] {
            grid[Point::new(x, y)] |= corners == Corners::Stuck;
        }
    }
    grid.cells().iter().filter(|&&on| on).count()
}

#[test]
fn a_blinker_at_the_edge_dies() {
    let lights = parse(".###.\n.....\n.....").unwrap();
    assert_eq!([0, 1, 2].map(|steps| lit_after(&lights, Corners::Working, steps)), [3, 2, 0]);
}

#[test]
fn stuck_corners_are_on_from_the_start() {
    // With its corner, the pair makes three sides of a block.
    let lights = parse(".#...\n#....\n.....\n.....\n.....").unwrap();
    assert_eq!(lit_after(&lights, Corners::Stuck, 0), 6);
    assert_eq!((part1(&lights), part2(&lights)), (0, 7));
}

#[test]
fn a_single_light_is_every_corner() {
    let lights = parse(".").unwrap();
    assert_eq!((part1(&lights), part2(&lights)), (0, 1));
}

#[test]
fn rows_are_lights_of_one_length() {
    assert_eq!(refusal(parse("#.\n.o")), "line 2, column 2: expected `#` or `.`, found `o`");
    assert!(refusal(parse("#.\n.")).starts_with("line 2, column 2: expected a row as long as"));
}

#[test]
fn agrees_with_the_plain_stepper_on_samples() {
    for_samples(&DAY, 1, |input| {
        let lights = parse(input).unwrap();
        assert_eq!(part1(&lights), plainly(input, Corners::Working, STEPS.get()));
        assert_eq!(part2(&lights), plainly(input, Corners::Stuck, STEPS.get()));
    });
}

#[test]
fn agrees_with_the_plain_stepper_on_any_shape() {
    for_seeds(40, |rng| {
        let (width, height, steps) = (rng.usize(1..140), rng.usize(1..20), rng.u32(..8));
        let input = Grid::from_fn(width, height, |_| ['#', '.'][rng.usize(..2)]).to_string();
        let lights = parse(&input).unwrap();
        for corners in [Corners::Working, Corners::Stuck] {
            let expected = plainly(&input, corners, steps);
            advent_kernels::simd::on_every_level(|| {
                assert_eq!(lit_after(&lights, corners, steps), expected);
            });
        }
    });
}
