//! A long line that wanders over a lattice of every other cell, and crosses itself often.

use std::collections::HashSet;

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::Rng;

use crate::parse;

const LETTERS: usize = 10;
/// The corners that are tried for each stretch, before settling for a short line.
const TRIES: usize = 50;

/// The lattice points that a straight stretch can end on: those that are free, up to a corner or a
/// line that runs the same way.
fn ends(page: &Grid<u8>, from: Point, heading: Direction) -> Vec<Point> {
    let crossing = if heading.step().x == 0 { b'-' } else { b'|' };
    let ahead = page.ray(from + heading, heading.step());
    let open = ahead.take_while(|&(_, &tile)| tile == b' ' || tile == crossing);
    let free = open.filter(|&(place, &tile)| tile == b' ' && place.x % 2 == 1 && place.y % 2 == 1);
    free.map(|(place, _)| place).take(24).collect()
}

/// A straight stretch, with the cells that it was the first to draw on. The last is its corner.
struct Stretch {
    heading: Direction,
    drawn: Vec<Point>,
}

fn draw(page: &mut Grid<u8>, mut place: Point, heading: Direction, end: Point) -> Stretch {
    let mut drawn = Vec::new();
    while place != end {
        place += heading;
        if page[place] == b' ' {
            page[place] = if heading.step().x == 0 { b'|' } else { b'-' };
            drawn.push(place);
        }
    }
    page[end] = b'+';
    Stretch { heading, drawn }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let first_corner = Point::new(2 * rng.i64(20..80) + 1, 41);
    let side = 2 * (10_000 * scale.max(1)).isqrt() + 1;
    diagram(rng, side, first_corner, 800 * scale, LETTERS)
}

pub fn small(rng: &mut Rng) -> String {
    let first_corner = Point::new(2 * rng.i64(1..4) + 1, 2 * rng.i64(2..4) + 1);
    let stretches = rng.usize(3..=7);
    diagram(rng, 11, first_corner, stretches, 3)
}

/// Whether the route covers all that is drawn, keeps off the left edge, and ends on a letter, and
/// no letter is next to a corner.
pub fn is_realistic(input: &str) -> bool {
    let mut route: Vec<(Point, u8)> = Vec::new();
    let is_followed =
        parse(input).and_then(|it| it.follow(|place, tile| route.push((place, tile)))).is_ok();
    let places: HashSet<Point> = route.iter().map(|&(place, _)| place).collect();
    let is_crowded = |&[(_, one), (_, next)]: &[(Point, u8); 2]| {
        matches!((one, next), (b'+', b'A'..=b'Z') | (b'A'..=b'Z', b'+'))
    };
    is_followed
        && matches!(route.last(), Some((_, b'A'..=b'Z')))
        && !route.array_windows().any(is_crowded)
        && places.iter().all(|place| place.x > 0)
        && places.len() == input.bytes().filter(u8::is_ascii_graphic).count()
}

fn diagram(
    rng: &mut Rng,
    side: usize,
    first_corner: Point,
    stretches: usize,
    count: usize,
) -> String {
    let mut page = Grid::filled(side, side, b' ');
    let above = Point::new(first_corner.x, -1);
    let mut line = vec![draw(&mut page, above, Direction::Down, first_corner)];
    let mut dead_ends = 0;
    for _ in 0..TRIES * stretches {
        if line.len() >= stretches {
            break;
        }
        let last = &line[line.len() - 1];
        let (corner, heading) =
            (last.drawn[last.drawn.len() - 1], last.heading.turn(2 * rng.i64(0..2) - 1));
        let [ahead, behind] =
            [heading, heading.opposite()].map(|way| (way, ends(&page, corner, way)));
        let (heading, ends) = if ahead.1.len() + 4 >= behind.1.len() { ahead } else { behind };
        if let Some(end) = rng.choice(ends) {
            line.push(draw(&mut page, corner, heading, end));
        } else {
            dead_ends += 1;
            let kept = line.len().saturating_sub(rng.usize(1..=2 + dead_ends % 8)).max(1);
            line.drain(kept..)
                .flat_map(|stretch| stretch.drawn)
                .for_each(|place| page[place] = b' ');
        }
    }

    // Letters go between lattice points, clear of crossings and corners, and on the very end.
    let cells: Vec<_> = line.into_iter().flat_map(|stretch| stretch.drawn).skip(1).collect();
    let is_clear =
        |place: &Point| place.neighbours4().iter().all(|&next| page.get(next) != Some(&b'+'));
    let between = cells.iter().filter(|place| (place.x + place.y) % 2 == 1 && is_clear(place));
    let places = rng.choose_multiple(between, count - 1).into_iter().chain(cells.last());
    let mut letters: Vec<_> = (b'A'..=b'Z').collect();
    rng.shuffle(&mut letters);
    places.zip(letters).for_each(|(&place, letter)| page[place] = letter);
    page.text()
}
