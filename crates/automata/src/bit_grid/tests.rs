use advent_grid::{Bounds, Grid};
use advent_kernels::simd;
use advent_puzzle::testing::for_seeds;
use fastrand::Rng;
use nom::Parser;

use super::*;
use crate::{Rule, plain};

const CASES: u32 = 256;

/// Two grids of one size, often at the very ends of a strip or a vector, from empty to full.
fn pair(rng: &mut Rng) -> [BitGrid; 2] {
    let at_an_end = [1, 2, 63, 64, 65, 127, 128, 129][rng.usize(..8)];
    let (width, height) = (if rng.bool() { at_an_end } else { rng.usize(..200) }, rng.usize(..36));
    std::array::from_fn(|_| {
        let density = [0.0, 0.01, 0.3, 0.6, 0.99, 1.0][rng.usize(..6)];
        BitGrid::from_fn(width, height, |_| rng.f64() < density)
    })
}

fn like(grid: &BitGrid, is_on: impl FnMut(Point) -> bool) -> BitGrid {
    BitGrid::from_fn(grid.width(), grid.height(), is_on)
}

fn unpacked(grid: &BitGrid) -> Grid<bool> {
    Grid::from_fn(grid.width(), grid.height(), |point| grid.get(point))
}

struct Life;

impl BitRule<1, 1> for Life {
    #[inline(always)]
    fn next<A: Around>(&self, [cells]: [A; 1]) -> [A::Bits; 1] {
        let count = cells.neighbours();
        [(count.at_least(3) | cells.here() & count.at_least(2)) & !count.at_least(4)]
    }
}

/// Copies one grid from an offset and inverts the other, which would light any stray padding.
struct Peek<const WRAPS: bool>(i32, i32);

impl<const WRAPS: bool> BitRule<2, 2> for Peek<WRAPS> {
    const WRAPS: bool = WRAPS;

    #[inline(always)]
    fn next<A: Around>(&self, [first, second]: [A; 2]) -> [A::Bits; 2] {
        [first.at(self.0, self.1), !second.at(self.0, self.1)]
    }
}

#[test]
fn life_agrees_with_the_plain_stepper() {
    for_seeds(CASES, |rng| {
        let [grid, _] = pair(rng);
        let next = plain::step_grid(&unpacked(&grid), Point::neighbours8, |&alive, around| {
            Rule::LIFE.next(alive, around.iter().filter(|&&&alive| alive).count())
        });
        let expected = [like(&grid, |point| next[point])];
        simd::on_every_level(|| assert_eq!(Life.step([&grid]), expected));
    });
}

#[test]
fn a_rule_sees_nothing_past_an_edge() {
    for_seeds(CASES, |rng| {
        let [a, b] = pair(rng);
        let (dx, dy) = (rng.i32(-2..=2), rng.i32(-2..=2));
        let from = |point| point + Point::new(dx.into(), dy.into());
        let expected =
            [like(&a, |point| a.get(from(point))), like(&b, |point| !b.get(from(point)))];
        simd::on_every_level(|| assert_eq!(Peek::<false>(dx, dy).step([&a, &b]), expected));
    });
}

#[test]
fn a_wrapping_rule_sees_the_far_side() {
    for_seeds(CASES, |rng| {
        let [a, b] = pair(rng);
        let (dx, dy) = (rng.i32(-1..=1), rng.i32(-1..=1));
        let from = |point: Point| {
            Point::new(
                (point.x + i64::from(dx)).rem_euclid(a.width() as i64),
                (point.y + i64::from(dy)).rem_euclid(a.height() as i64),
            )
        };
        let expected =
            [like(&a, |point| a.get(from(point))), like(&b, |point| !b.get(from(point)))];
        simd::on_every_level(|| assert_eq!(Peek::<true>(dx, dy).step([&a, &b]), expected));
    });
}

#[test]
fn a_table_gets_each_square_in_reading_order() {
    for_seeds(CASES, |rng| {
        let [grid, _] = pair(rng);
        let entries: [u32; 16] = std::array::from_fn(|_| rng.u32(..));
        let is_on = |square: usize| entries[square / 32] >> (square % 32) & 1 == 1;
        let expected = like(&grid, |point| {
            let cells = (0..9).map(|index| point + Point::new(index % 3 - 1, index / 3 - 1));
            is_on(cells.fold(0, |square, cell| 2 * square + usize::from(grid.get(cell))))
        });
        simd::on_every_level(|| assert_eq!(Table::new(is_on).step(&grid), expected));
    });
}

#[test]
fn sight_agrees_with_walking_each_line() {
    for_seeds(CASES, |rng| {
        let [lamps, clear] = pair(rng);
        let expected = Point::ORIGIN.neighbours8().map(|step| {
            like(&lamps, |mut point| {
                point += step;
                while clear.get(point) && !lamps.get(point) {
                    point += step;
                }
                lamps.get(point)
            })
        });
        simd::on_every_level(|| assert_eq!(lamps.in_sight(&clear), expected));
    });
}

#[test]
fn a_frame_fits_the_pattern() {
    for_seeds(CASES, |rng| {
        let [grid, _] = pair(rng);
        let margin = [0, 1, 4, 70][rng.usize(..4)];
        let on: Vec<_> = unpacked(&grid).points().filter(|&point| grid.get(point)).collect();
        let bounds = Bounds::around(on.iter().copied());
        let (first, last) = bounds.map_or((Point::ORIGIN, Point::new(-1, -1)), |b| (b.min, b.max));
        let size = last - first + Point::new(1, 1) * (2 * margin + 1);
        let expected = BitGrid::from_fn(size.x as usize, size.y as usize, |point| {
            grid.get(point + first - Point::new(margin, margin))
        });
        simd::on_every_level(|| {
            assert_eq!((grid.population(), grid.bounds()), (on.len(), bounds));
            assert_eq!(grid.framed(margin as usize), expected);
        });
    });
}

#[test]
fn text_reads_back() {
    for_seeds(CASES, |rng| {
        let [grid, _] = pair(rng);
        if grid.width() * grid.height() == 0 {
            return;
        }
        let (text, inverse) = (grid.to_string(), like(&grid, |point| !grid.get(point)));
        let expected = Ok(("", [grid, inverse]));
        simd::on_every_level(|| {
            assert_eq!(BitGrid::parser::<(), 2>("a cell", *b"#.", b' ').parse(&text), expected);
        });
    });
}

#[test]
fn every_count_meets_the_thresholds_up_to_it() {
    for terms in 0..=u8::MAX {
        let count = Count::of(std::array::from_fn(|bit| terms >> bit & 1 == 1));
        for threshold in 0..20 {
            assert_eq!(count.at_least(threshold), terms.count_ones() >= threshold.into());
        }
    }
}

#[test]
fn the_parser_limits_each_side() {
    let reads = |text: String| BitGrid::parser::<(), 1>("a cell", *b"#", b'.').parse(&text).is_ok();
    for cell in ["#", "#\n"] {
        assert!(reads(cell.repeat(65_536)));
        assert!(!reads(cell.repeat(65_537)));
    }
}

#[test]
#[should_panic(expected = "the rule looks too far")]
fn a_wrapping_rule_cannot_see_two_cells_away() {
    let grid = BitGrid::from_fn(4, 4, |_| true);
    Peek::<true>(2, 0).step([&grid, &grid]);
}

#[test]
#[should_panic(expected = "the grids differ in size")]
fn grids_in_one_step_share_a_size() {
    let [narrow, wide] = [4, 5].map(|width| BitGrid::from_fn(width, 4, |_| true));
    Peek::<false>(0, 0).step([&narrow, &wide]);
}
