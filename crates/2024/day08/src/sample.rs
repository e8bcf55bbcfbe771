//! Groups of about four antennas. As on real maps, no square lies exactly between two of a group.

use advent_algo::number::gcd;
use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (50 * 50 * scale).isqrt();
    let mut map = Grid::filled(side, side, b'.');
    for frequency in (b'0'..=b'z').filter(u8::is_ascii_alphanumeric) {
        let mut group = Vec::<Point>::new();
        for _ in 0..8 {
            let at = Point::new(rng.i64(0..side as i64), rng.i64(0..side as i64));
            if map[at] == b'.' && group.iter().all(|other| gcd(other.x - at.x, other.y - at.y) == 1)
            {
                map[at] = frequency;
                group.push(at);
            }
        }
    }
    map.text()
}
