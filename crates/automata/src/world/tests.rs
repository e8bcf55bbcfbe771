use advent_grid::Grid;
use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::for_seeds;
use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::*;
use crate::plain::{step_grid, step_set};
use crate::{Lattice, Rule, Topology};

const GLIDER: [Point; 5] =
    [Point::new(1, 0), Point::new(2, 1), Point::new(0, 2), Point::new(1, 2), Point::new(2, 2)];

/// Life, which has its own kernel and settles, or any rule with no birth below `fewest`.
fn any_automaton(rng: &mut Rng, fewest: u8, topology: Topology) -> Automaton {
    if rng.u8(..4) == 0 {
        return Automaton { topology, ..Automaton::LIFE };
    }
    let mut counts = |from| (from..=8).filter(|_| rng.u8(..5) < 2).collect::<Vec<_>>();
    let rule = Rule::new().born(&counts(fewest)).survives(&counts(0));
    let lattice = [Lattice::Eight, Lattice::Four, Lattice::Six][rng.usize(..3)];
    Automaton { rule, lattice, topology }
}

/// Sizes at and around a margin, a tile and two tiles.
fn any_side(rng: &mut Rng) -> u32 {
    [1, 2, 3, 4, 5, 9, 55, 56, 57, 64, 112, 113][rng.usize(..12)]
}

fn in_reading_order(cells: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut cells: Vec<_> = cells.into_iter().collect();
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    cells
}

/// Checks a world against `history`, its cells in each generation, in strides of any length.
fn assert_follows(rng: &mut Rng, automaton: Automaton, history: &[Vec<Point>]) {
    on_every_level(|| {
        let mut world = World::new(automaton, history[0].iter().copied()).unwrap();
        let mut generation = 0;
        while generation < history.len() {
            let cells: Vec<_> = world.cells().collect();
            assert!(cells == history[generation], "{automaton:?} at generation {generation}");
            assert_eq!(world.population(), cells.len() as u64);
            let stride = if rng.bool() { rng.usize(..3) } else { rng.usize(..history.len()) };
            world.advance(stride as u64).unwrap();
            generation += stride;
        }
    });
}

#[test]
fn sparse_worlds_agree_with_the_plain_stepper() {
    for_seeds(120, |rng| {
        let topology = match rng.u8(..6) {
            0 => Topology::Torus { width: 0, height: any_side(rng) },
            1 => Topology::Bounded { width: any_side(rng), height: 0 },
            _ => Topology::Unbounded,
        };
        let automaton @ Automaton { rule, lattice, .. } = any_automaton(rng, 1, topology);
        let size = topology.size();
        let place = |cell: Point| match topology {
            Topology::Torus { .. } => Some(Point::new(cell.x, cell.y.rem_euclid(size.y))),
            Topology::Bounded { .. } => (0..size.x).contains(&cell.x).then_some(cell),
            Topology::Unbounded => Some(cell),
        };
        let mut live = FxHashSet::default();
        for distance in [0, 56, -56 << 40] {
            let mut near = || Point::new(rng.i64(-8..4) + distance, rng.i64(-4..8) - distance);
            live.extend((0..70).filter_map(|_| place(near())));
        }
        let mut history = Vec::new();
        while history.len() < 80 && live.len() < 1500 {
            history.push(in_reading_order(live.iter().copied()));
            let neighbours = |cell| lattice.neighbours(cell).filter_map(place);
            live = step_set(&live, neighbours, |alive, count| rule.next(alive, count));
        }
        assert_follows(rng, automaton, &history);
    });
}

#[test]
fn finite_worlds_agree_with_the_plain_stepper() {
    for_seeds(150, |rng| {
        let (width, height, wraps) = (any_side(rng), any_side(rng), rng.bool());
        let topology = if wraps {
            Topology::Torus { width, height }
        } else {
            Topology::Bounded { width, height }
        };
        let automaton @ Automaton { rule, lattice, .. } = any_automaton(rng, 0, topology);
        let size = topology.size();
        let wrap = |cell: Point| Point::new(cell.x.rem_euclid(size.x), cell.y.rem_euclid(size.y));
        let neighbours =
            |cell| lattice.neighbours(cell).map(|other| if wraps { wrap(other) } else { other });

        let mut background = rule.next(false, 0) && rule.next(true, lattice.degree());
        let patch = if rng.bool() { 12 } else { 200 };
        let mut grid = Grid::from_fn(width as usize, height as usize, |cell| {
            background ^ (cell.x < patch && cell.y < patch && rng.bool())
        });
        let mut history = Vec::new();
        for _ in 0..24 {
            history.push(grid.points().filter(|&cell| grid[cell] != background).collect());
            let outside = usize::from(background);
            grid = step_grid(&grid, neighbours, |&alive, around| {
                let inside = around.iter().filter(|&&&other| other).count();
                rule.next(alive, inside + outside * (lattice.degree() - around.len()))
            });
            background = rule.next(background, outside * lattice.degree());
        }
        assert_follows(rng, automaton, &history);
    });
}

#[test]
fn the_acorn_settles_at_633_cells() {
    let acorn = [(1, 0), (3, 1), (0, 2), (1, 2), (4, 2), (5, 2), (6, 2)];
    let mut world = World::new(Automaton::LIFE, acorn.map(|(x, y)| Point::new(x, y))).unwrap();
    world.advance(5206).unwrap();
    assert_eq!(world.population(), 633);
}

#[test]
fn a_glider_leaves_no_tiles_behind() {
    let mut world = World::new(Automaton::LIFE, GLIDER).unwrap();
    world.advance(40_000).unwrap();
    assert!(world.cells().eq(GLIDER.map(|cell| cell + Point::new(10_000, 10_000))));
    assert!(world.tiles.parts().1.len() < 10);
}

#[test]
fn a_world_that_is_asleep_skips_to_the_end() {
    let mut world = World::new(Automaton::LIFE, [-1, 0, 1].map(|x| Point::new(x, 0))).unwrap();
    world.advance(u64::MAX).unwrap();
    assert!(world.cells().eq([-1, 0, 1].map(|y| Point::new(0, y))));
}

#[test]
fn cells_must_be_in_the_world() {
    let torus = Automaton { topology: Topology::Torus { width: 5, height: 3 }, ..Automaton::LIFE };
    let far = Point::new(i64::MIN, i64::MAX);
    for (automaton, cell) in [(torus, Point::new(5, 0)), (torus, far), (Automaton::LIFE, far)] {
        let error = World::new(automaton, [Point::ORIGIN, cell]).unwrap_err();
        assert_eq!(error, WorldError::Outside(cell));
    }
}

#[test]
fn growth_stops_at_the_memory_limit() {
    let corners = (0..MOST_TILES as i64 / 3).map(|x| Point::new(x * 56 * 3, 0));
    let mut world = World::new(Automaton::LIFE, corners).unwrap();
    assert_eq!(world.advance(1), Err(WorldError::TooLarge));
}
