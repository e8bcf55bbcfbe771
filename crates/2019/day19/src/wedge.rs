//! Measures the slopes of a wedge by walking down the Stern-Brocot tree.
//!
//! The sum of two neighbouring directions is the simplest one between them. So once that sum is out
//! of reach, no point within reach lies between them, and the inner one serves as the edge.

use advent_grid::Point;
use advent_puzzle::Result;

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
    /// Exact for coordinates up to `reach`. It is `None` if no beam is found, or a probe fails.
    pub fn measure(mut pulls: impl FnMut(Point) -> Result<bool>, reach: i64) -> Option<Self> {
        // Reversed bits visit the diagonal from coarse to fine.
        let columns = (1..1_u32 << DIAGONAL_BITS).map(|n| n.reverse_bits() >> (32 - DIAGONAL_BITS));
        let mut diagonal = columns.map(i64::from).map(|x| Point::new(x, (1 << DIAGONAL_BITS) - x));
        let middle = diagonal.find(|&point| pulls(point) == Ok(true))?;
        let (x_axis, y_axis) = (Point::new(1, 0), Point::new(0, 1));
        let mut edge = |mut outer: Point, mut inner: Point| {
            let far_side = is_at_or_below(inner, middle);
            loop {
                let between = outer + inner;
                if between.x.max(between.y) > reach {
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

    /// Whether an edge passes between `point` and one of its neighbours in the row.
    pub fn has_edge_by(&self, point: Point) -> bool {
        let [left, right] = [-1, 1].map(|step| point + Point::new(step, 0));
        is_at_or_below(left, self.upper) != is_at_or_below(right, self.upper)
            || is_at_or_below(self.lower, left) != is_at_or_below(self.lower, right)
    }
}
