//! # [Movie Theater](https://adventofcode.com/2025/day/9)
//!
//! Find the largest rectangle with red tiles at two opposite corners. In part 2 the red tiles are
//! joined into a loop, and the rectangle must lie on or inside it.
//!
//! **Sweep down the floor, keeping for each red tile the span of columns that has been inside the
//! loop ever since.** A later red tile within that span completes a rectangle. The spans are of
//! tiles, so two stretches of the loop that touch leave no gap. In part 1 a corner can always be
//! moved outwards, so only the outermost tiles are paired.
//!
//! Techniques: geometry, ranges, sorting.
//!
//! Limits: up to 20,000 red tiles, with coordinates up to 1,000,000,000. In part 2 the loop may
//! not use a tile twice.

mod outline;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Point;
use advent_puzzle::prelude::*;
use itertools::{Itertools, iproduct};
use outline::{Outline, Span};

const MOST_TILES: usize = 20_000;
const FURTHEST: i64 = 1_000_000_000;

/// The red tiles, as listed and by rows.
pub struct Floor {
    listed: Vec<Point>,
    by_rows: Vec<Point>,
}

fn area(one: Point, other: Point) -> u64 {
    (one.x.abs_diff(other.x) + 1) * (one.y.abs_diff(other.y) + 1)
}

/// The tiles that reach further to one side than all before them.
fn outermost<'a>(tiles: impl Iterator<Item = &'a Point>, side: i64) -> Vec<Point> {
    let mut record = i64::MIN;
    let is_record = |tile: &Point| {
        let before = record;
        record = record.max(tile.x * side);
        record > before
    };
    tiles.copied().filter(is_record).collect()
}

/// The span that has a column in it.
fn span_at(spans: &[Span], x: i64) -> Option<Span> {
    spans.get(spans.partition_point(|span| span.1 < x)).copied().filter(|span| span.0 <= x)
}

/// Reads one `x,y` a line.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Floor> {
    let tile = (number_in(0..=FURTHEST), literal(","), number_in(0..=FURTHEST));
    let listed = parse_all(lines(tile.map(|(x, _, y)| Point::new(x, y))), input)?;
    ensure!((2..=MOST_TILES).contains(&listed.len()), "there must be 2 to {MOST_TILES} red tiles");
    let by_rows = listed.iter().copied().sorted_unstable_by_key(|it| it.y << 32 | it.x).collect();
    Ok(Floor { listed, by_rows })
}

/// The largest area between two red tiles.
#[aoc(day9, part1)]
pub fn part1(floor: &Floor) -> u64 {
    let largest = |side: i64| {
        let tops = outermost(floor.by_rows.iter(), side);
        let bottoms = outermost(floor.by_rows.iter().rev(), -side);
        iproduct!(&tops, &bottoms).map(|(&top, &bottom)| area(top, bottom)).max()
    };
    largest(-1).max(largest(1)).unwrap_or(0)
}

/// The largest such area within the loop.
#[aoc(day9, part2)]
pub fn part2(floor: &Floor) -> Result<u64> {
    let mut outline = Outline::new(&floor.listed)?;
    let (mut corners, mut largest) = (Vec::<(Point, Span)>::new(), 0);
    let mut rows = floor.by_rows.chunk_by(|a, b| a.y == b.y).peekable();
    while let Some(row) = rows.next() {
        let y = row[0].y;
        let [on_row, below] = outline.descend_to(y)?;
        corners.extend(row.iter().filter_map(|&tile| Some((tile, span_at(on_row, tile.x)?))));
        let has_gap = rows.peek().is_some_and(|next| next[0].y > y + 1);
        corners.retain_mut(|(corner, span)| {
            let narrowed = |spans, (left, right): Span| {
                span_at(spans, corner.x).map(|it| (left.max(it.0), right.min(it.1)))
            };
            let Some((left, right)) = narrowed(on_row, *span) else { return false };
            for &tile in row.iter().filter(|tile| (left..=right).contains(&tile.x)) {
                largest = largest.max(area(*corner, tile));
            }
            let next = if has_gap { narrowed(below, (left, right)) } else { Some((left, right)) };
            next.map(|next| *span = next).is_some()
        });
    }
    Ok(largest)
}

day!(2025, 9, "Movie Theater");
