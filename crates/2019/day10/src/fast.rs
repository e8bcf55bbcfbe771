//! Looks directions up in a table of all offsets. Each asteroid looks only at those that follow it
//! on the map, where the first in a direction is the nearest, and sight is mutual.

use advent_grid::Point;

use crate::Field;

impl Field {
    /// A number for a point or an offset, such that numbers subtract as points do.
    fn number(&self, point: Point) -> usize {
        (point.y * 2 * self.size.x + point.x) as usize
    }

    /// For the number of each forward offset, the number of the shortest in the same direction.
    fn directions(&self) -> Vec<u32> {
        let Point { x: width, y: height } = self.size;
        let mut directions = vec![0; self.number(self.size)];
        let offsets = (0..height).flat_map(|y| (1 - width..width).map(move |x| Point::new(x, y)));
        // The longest go first, so that the shortest in each direction has the last word.
        for offset in offsets.rev().filter(|offset| offset.y > 0 || offset.x > 0) {
            let multiples = (1..).map(|times| offset * times);
            for multiple in multiples.take_while(|at| at.x.abs() < width && at.y < height) {
                directions[self.number(multiple)] = self.number(offset) as u32;
            }
        }
        directions
    }

    /// How many others each asteroid sees, worked out once for both parts.
    pub(crate) fn seen(&self) -> &[u16] {
        self.seen.get_or_init(|| {
            let directions = self.directions();
            let places: Vec<_> = self.asteroids.iter().map(|&at| self.number(at)).collect();
            let (mut seen, mut last_looker) =
                (vec![0; places.len()], vec![u16::MAX; directions.len()]);
            for (looker, &place) in places.iter().enumerate() {
                let mut total = 0_u16;
                for (other, seen) in places[looker + 1..].iter().zip(&mut seen[looker + 1..]) {
                    let last = &mut last_looker[directions[other - place] as usize];
                    let is_visible =
                        u16::from(std::mem::replace(last, looker as u16) != looker as u16);
                    (total, *seen) =
                        (total.wrapping_add(is_visible), is_visible.wrapping_add(*seen));
                }
                seen[looker] += total;
            }
            seen
        })
    }
}
