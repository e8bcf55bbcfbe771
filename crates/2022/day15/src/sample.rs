//! A beacon on each side of the gap, so that every sensor near them just misses it. A sensor beyond
//! each corner covers the rest of the square, and a distant one has a beacon on part 1's row.

use advent_grid::Point;
use advent_puzzle::Rng;
use itertools::Itertools;

const SIDE: i64 = 4_000_000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let gap = Point::new(rng.i64(500_000..3_500_000), rng.i64(2_100_000..3_500_000));
    let mut places = Vec::new();
    for (x, y) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
        let mut beyond = |side: i64| SIDE / 2 + side * (SIDE / 2 + rng.i64(..).rem_euclid(99_999));
        places.push(Point::new(beyond(x), beyond(y)));
    }
    places
        .extend((0..(25 * scale).min(900)).map(|_| Point::new(rng.i64(0..SIDE), rng.i64(0..SIDE))));
    // Straight above or below the gap, the two beacons would tie.
    places.retain(|place| place.x != gap.x);
    let nearest = |place: Point| (place, gap + Point::new((place.x - gap.x).signum(), 0));
    let mut sensors = places.into_iter().map(nearest).collect_vec();
    let distant = Point::new(-2 * SIDE, SIDE / 2);
    sensors.push((distant + Point::new(rng.i64(1..99_999), rng.i64(1..99_999)), distant));
    rng.shuffle(&mut sensors);
    let at = |point: Point| format!("at x={}, y={}", point.x, point.y);
    let line = |(place, beacon)| format!("Sensor {}: closest beacon is {}", at(place), at(beacon));
    sensors.into_iter().map(line).join("\n")
}
