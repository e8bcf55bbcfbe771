//! Part 1 sends all its drones at once, in [`lockstep`].
//!
//! Part 2 measures the beam's two slopes with a few dozen probes, by walking down the Stern-Brocot
//! tree, so that arithmetic can stand in for the drones.
//!
//! The sum of two neighbouring directions is the simplest one between them. So once that sum is out
//! of reach, no point within reach lies between them, and the inner one serves as the edge.

use advent_grid::Point;
use advent_machines::intcode::lockstep;
use advent_puzzle::Result;

use crate::{BOTTOM_LEFT, Beam, FAR, SHIP, TOP_RIGHT, near_points, nearest_square};

const REACH: i64 = FAR + SHIP;
/// The diagonal that is searched for a first point has 2 to this power points.
const DIAGONAL_BITS: u32 = 10;

/// The points between two directions from the origin, both included.
pub struct Wedge {
    upper: Point,
    lower: Point,
}

/// Whether `point` is in line with `direction`, or on the y axis's side of it.
fn is_at_or_below(point: Point, direction: Point) -> bool {
    point.y * direction.x >= point.x * direction.y
}

impl Wedge {
    /// Exact for coordinates up to `REACH`. It is `None` if no beam is found, or a probe fails.
    pub fn measure(mut pulls: impl FnMut(Point) -> Result<bool>) -> Option<Self> {
        // Reversed bits visit the diagonal from coarse to fine.
        let columns = (1..1_u32 << DIAGONAL_BITS).map(|n| n.reverse_bits() >> (32 - DIAGONAL_BITS));
        let mut diagonal = columns.map(i64::from).map(|x| Point::new(x, (1 << DIAGONAL_BITS) - x));
        let middle = diagonal.find(|&point| pulls(point) == Ok(true))?;
        let (x_axis, y_axis) = (Point::new(1, 0), Point::new(0, 1));
        let mut edge = |mut outer: Point, mut inner: Point| {
            let far_side = is_at_or_below(inner, middle);
            loop {
                let between = outer + inner;
                if between.x.max(between.y) > REACH {
                    return Some(inner);
                }
                if is_at_or_below(between, middle) == far_side || pulls(between).ok()? {
                    inner = between;
                } else {
                    outer = between;
                }
            }
        };
        Some(Self { upper: edge(x_axis, y_axis)?, lower: edge(y_axis, x_axis)? })
    }

    pub fn contains(&self, point: Point) -> bool {
        is_at_or_below(point, self.upper) && is_at_or_below(self.lower, point)
    }

    /// Whether the drones say the same of all these points.
    pub fn matches(&self, beam: &Beam, points: impl IntoIterator<Item = Point>) -> bool {
        let mut probe = beam.probe();
        points.into_iter().all(|point| probe(point) == Ok(self.contains(point)))
    }
}

/// The nearest square's corner, if the drones bear the wedge out around the two corners that decide.
pub fn square(beam: &Beam) -> Option<Point> {
    let wedge = Wedge::measure(beam.probe())?;
    let corner = nearest_square(|at| Ok(wedge.contains(at))).ok()?;
    let tips = [corner + TOP_RIGHT, corner + BOTTOM_LEFT];
    let around = tips.into_iter().flat_map(Point::neighbours8).chain(tips);
    wedge.matches(beam, around.filter(|at| at.x >= 0 && at.y >= 0)).then_some(corner)
}

/// How many of the nearest points are in the beam, unless the program does something unusual.
pub fn near_count(beam: &Beam) -> Option<usize> {
    let (columns, rows): (Vec<_>, Vec<_>) =
        near_points().map(|at| (at.x as i32, at.y as i32)).unzip();
    let pulls = lockstep::answers(&beam.0, &[&columns, &rows])?;
    pulls.into_iter().map(|pull| matches!(pull, 0 | 1).then_some(pull as usize)).sum()
}
