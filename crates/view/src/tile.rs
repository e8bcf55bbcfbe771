//! The shape of one cell in pixels.

use std::ops::Range;

use advent_grid::Point;
use advent_grid::hex::Orientation;

/// Tiles at least this wide get a line between them.
const SEAMED_FROM: i64 = 6;

pub struct Tile {
    /// From one column or row to the next.
    pub pitch: Point,
    /// The box around it.
    pub size: Point,
    /// The pixels that it covers in each row of its box.
    pub rows: Vec<Range<i64>>,
}

impl Tile {
    /// A tile `width` pixels across from side to side. For a hexagon that is an even number.
    pub fn new(hexagons: Option<Orientation>, width: i64) -> Self {
        let seam = i64::from(width >= SEAMED_FROM);
        let Some(orientation) = hexagons else {
            let size = Point::new(width, width);
            return Self::covering(size, size, |pixel| pixel.x.max(pixel.y) < width - seam);
        };
        let pitch = Point::new(width / 2, (width as f64 * 3_f64.sqrt() / 2.0).round() as i64);
        let size = Point::new(width, pitch.y + pitch.y / 5 * 2 + 2 * i64::from(width > 2));
        let covers = |pixel| is_in_hexagon(pixel, pitch, size, seam == 1);
        let turn = |point: Point| Point::new(point.y, point.x);
        match orientation {
            Orientation::Pointy => Self::covering(pitch, size, covers),
            Orientation::Flat => {
                Self::covering(turn(pitch), turn(size), |pixel| covers(turn(pixel)))
            }
        }
    }

    /// Whether a rectangle of these tiles is a plain rectangle of pixels.
    pub fn is_seamless_square(&self) -> bool {
        self.pitch == self.size && self.size.x < SEAMED_FROM
    }

    fn covering(pitch: Point, size: Point, covers: impl Fn(Point) -> bool) -> Self {
        let row = |y| {
            let covered = || (0..size.x).filter(|&x| covers(Point::new(x, y)));
            covered().next().unwrap_or(0)..covered().next_back().map_or(0, |last| last + 1)
        };
        Self { pitch, size, rows: (0..size.y).map(row).collect() }
    }
}

/// A pointy hexagon is the pixels nearer to its centre than to any neighbour's. With a seam it
/// gives up those that touch the three neighbours to its right and below.
fn is_in_hexagon(pixel: Point, pitch: Point, size: Point, has_seam: bool) -> bool {
    let is_nearest = |pixel: Point| {
        // In half pixels, so that centres are whole.
        let from_centre = pixel * 2 + Point::new(1, 1) - size;
        let square = |offset: Point| offset.x * offset.x + offset.y * offset.y;
        [(2, 0), (1, 1), (-1, 1)].into_iter().all(|(x, y)| {
            let neighbour = Point::new(x * pitch.x, y * pitch.y) * 2;
            // Ties go one way, so that the tiles neither overlap nor leave holes.
            square(from_centre) < square(from_centre - neighbour)
                && square(from_centre) <= square(from_centre + neighbour)
        })
    };
    let beside = [Point::new(1, 0), Point::new(0, 1)];
    is_nearest(pixel) && (!has_seam || beside.iter().all(|&step| is_nearest(pixel + step)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(tile: &Tile) -> i64 {
        tile.rows.iter().map(|row| row.end - row.start).sum()
    }

    #[test]
    fn small_hexagons_fill_the_plane_exactly() {
        for orientation in [Orientation::Pointy, Orientation::Flat] {
            for width in [2, 4] {
                let tile = Tile::new(Some(orientation), width);
                assert_eq!(area(&tile), 2 * tile.pitch.x * tile.pitch.y);
            }
        }
    }

    #[test]
    fn a_large_hexagon_has_two_points_and_two_straight_sides() {
        for width in (12..=48).step_by(2) {
            let tile = Tile::new(Some(Orientation::Pointy), width);
            let lengths: Vec<_> =
                tile.rows.iter().map(|row| row.end - row.start).filter(|&n| n > 0).collect();
            assert!(lengths[0] <= 4 && lengths[lengths.len() - 1] <= 4, "{lengths:?}");
            let side = lengths.iter().filter(|&&length| length == width - 1).count() as f64;
            assert!((side - width as f64 / 3_f64.sqrt()).abs() < 2.5, "{lengths:?}");
        }
    }
}
