//! Eight letters, ten dots high, run backwards for some ten thousand seconds.

use advent_grid::Point;
use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Message, Sky, parse};

/// Letters by their rows, with the leftmost of six dots in the highest bit.
const GLYPHS: [(char, [u8; 10]); 8] = [
    ('A', [12, 18, 33, 33, 33, 63, 33, 33, 33, 33]),
    ('B', [62, 33, 33, 33, 62, 33, 33, 33, 33, 62]),
    ('E', [63, 32, 32, 32, 62, 32, 32, 32, 32, 63]),
    ('H', [33, 33, 33, 33, 63, 33, 33, 33, 33, 33]),
    ('L', [32, 32, 32, 32, 32, 32, 32, 32, 32, 63]),
    ('P', [62, 33, 33, 33, 62, 32, 32, 32, 32, 32]),
    ('X', [33, 33, 18, 18, 12, 12, 18, 18, 33, 33]),
    ('Z', [63, 1, 1, 2, 4, 8, 16, 32, 32, 63]),
];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let message: String = (0..8 * scale).map(|_| GLYPHS[rng.usize(..GLYPHS.len())].0).collect();
    let second = rng.i64(10_000..11_000);
    scatter(rng, &message, second)
}

/// One letter, with a light for each dot, as no message has fewer.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let (letter, second) = (["L", "X", "Z"][rng.usize(..3)], rng.i64(1..10));
        let corner = Point::new(rng.i64(100..200), rng.i64(100..200));
        let input = dots(letter).map(|dot| line(corner + dot, velocity(rng), second)).join("\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether the columns line up, and the message is both lower and narrower than any other picture.
pub fn is_realistic(input: &str) -> bool {
    let stands_out = |sky: Sky| {
        sky.message().is_ok_and(|Message { second, .. }| {
            let (height, width) = sky.size(second);
            let around = [sky.size(second - 1), sky.size(second + 1)];
            second > 0 && around.iter().all(|size| size.0 > height && size.1 > width)
        })
    };
    input.lines().map(str::len).all_equal() && parse(input).is_ok_and(stands_out)
}

/// Two lights a dot, with opposite velocities, so that the sky is tightest at `second`.
pub fn scatter(rng: &mut Rng, message: &str, second: i64) -> String {
    let mut lights = Vec::new();
    for dot in dots(message) {
        let (place, forwards) = (Point::new(150, 120) + dot, velocity(rng));
        lights.extend([line(place, forwards, second), line(place, -forwards, second)]);
    }
    rng.shuffle(&mut lights);
    lights.join("\n")
}

fn dots(message: &str) -> impl Iterator<Item = Point> {
    let glyphs = message.chars().filter_map(|letter| GLYPHS.iter().find(|glyph| glyph.0 == letter));
    (0..).step_by(8).zip(glyphs).flat_map(|(left, &(_, rows))| {
        let lit = (0..10).cartesian_product(0..6).filter(move |&(y, x)| rows[y] & (32 >> x) != 0);
        lit.map(move |(y, x)| Point::new(left + x, y as i64))
    })
}

fn velocity(rng: &mut Rng) -> Point {
    let mut speed = || rng.i64(1..=5) * if rng.bool() { 1 } else { -1 };
    Point::new(speed(), speed())
}

/// The light that is at `place` at `second`.
fn line(place: Point, velocity: Point, second: i64) -> String {
    let Point { x, y } = place - velocity * second;
    format!("position=<{x:6}, {y:6}> velocity=<{:2}, {:2}>", velocity.x, velocity.y)
}
