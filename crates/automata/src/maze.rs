//! A maze solved as an automaton.
//!
//! The rule is that an open cell is reached when one of its four neighbours is. Only the cells
//! beside the wave's front can change, so a step looks at those alone, and a whole run takes time
//! in proportion to the cells however the maze winds. Each cell keeps the step that reached it, and
//! counting down from the end gives a shortest path.

use advent_grid::{Frontier, Grid, Point};

const WALL: u32 = u32::MAX;
const UNREACHED: u32 = u32::MAX - 1;

/// A wave that spreads through the open cells of a grid.
///
/// ```
/// use advent_automata::maze::Wave;
/// use advent_grid::{Grid, Point};
///
/// let open = Grid::from_fn(3, 2, |point| point != Point::new(1, 0));
/// let (mut wave, end) = (Wave::new(&open, Point::ORIGIN), Point::new(2, 0));
/// while wave.arrival(end).is_none() && wave.step() {}
/// assert_eq!(wave.arrival(end), Some(4));
/// assert_eq!(wave.trace_back(end).nth(1), Some(Point::new(2, 1)));
/// ```
#[derive(Clone, Debug)]
pub struct Wave {
    arrivals: Grid<u32>,
    front: Frontier,
    steps: u32,
}

impl Wave {
    /// A wave that has reached only `start`, or nothing if that is not an open cell.
    pub fn new(open: &Grid<bool>, start: Point) -> Self {
        let mut arrivals = open.map(|&is_open| if is_open { UNREACHED } else { WALL });
        let front = Frontier::new(reach(&mut arrivals, start, 0).then_some(start));
        Self { arrivals, front, steps: 0 }
    }

    /// Spreads by one cell each way. Gives `false` if there was nowhere left to go.
    pub fn step(&mut self) -> bool {
        self.steps += u32::from(!self.front().is_empty());
        self.front.advance(Point::neighbours4, |_, to| reach(&mut self.arrivals, to, self.steps));
        !self.front().is_empty()
    }

    /// The cells that the last step reached.
    pub fn front(&self) -> &[Point] {
        self.front.points()
    }

    /// The step that reached `point`, which is the fewest moves to it.
    #[inline]
    pub fn arrival(&self, point: Point) -> Option<u32> {
        self.arrivals.get(point).copied().filter(|&step| step < UNREACHED)
    }

    /// A shortest path from `end` back to the start, with both. Empty if `end` is not reached.
    pub fn trace_back(&self, end: Point) -> impl Iterator<Item = Point> {
        std::iter::successors(self.arrival(end).map(|_| end), |&cell| {
            let earlier = self.arrival(cell)?.checked_sub(1)?;
            cell.neighbours4().into_iter().find(|&other| self.arrival(other) == Some(earlier))
        })
    }
}

/// Notes that `step` reached `point`, if that is open and no earlier step did.
#[inline]
fn reach(arrivals: &mut Grid<u32>, point: Point, step: u32) -> bool {
    let Some(cell @ &mut UNREACHED) = arrivals.get_mut(point) else { return false };
    *cell = step;
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plain::step_grid;

    #[test]
    fn the_wave_is_the_plain_automaton_and_its_paths_are_walkable() {
        let mut rng = fastrand::Rng::with_seed(0);
        for _ in 0..200 {
            let open = Grid::from_fn(rng.usize(1..12), rng.usize(1..12), |_| rng.u8(..10) < 7);
            let start = open.points().nth(rng.usize(..open.cells().len())).unwrap();
            let mut wave = Wave::new(&open, start);
            let mut plain = Grid::from_fn(open.width(), open.height(), |point| {
                open[point].then_some(point == start)
            });
            loop {
                assert!(
                    plain
                        .iter()
                        .all(|(at, &cell)| wave.arrival(at).is_some() == (cell == Some(true)))
                );
                let next = step_grid(&plain, Point::neighbours4, |cell, around| {
                    cell.map(|is_reached| is_reached || around.contains(&&Some(true)))
                });
                assert_eq!(wave.step(), next != plain);
                if std::mem::replace(&mut plain, next) == plain {
                    break;
                }
            }
            for end in open.points() {
                let path: Vec<_> = wave.trace_back(end).collect();
                assert_eq!(path.len(), wave.arrival(end).map_or(0, |moves| moves as usize + 1));
                assert!(path.last().is_none_or(|&last| last == start));
                assert!(path.windows(2).all(|two| two[0].manhattan(two[1]) == 1 && open[two[1]]));
            }
        }
    }

    /// Looking at every cell in every step would take half a million million looks.
    #[test]
    fn one_corridor_winds_through_a_million_cells() {
        let open = Grid::from_fn(1001, 1001, |Point { x, y }| {
            y % 2 == 0 || x == if y % 4 == 1 { 1000 } else { 0 }
        });
        let mut wave = Wave::new(&open, Point::ORIGIN);
        while wave.step() {}
        assert_eq!(wave.trace_back(Point::new(1000, 1000)).count(), 501 * 1001 + 500);
    }
}
