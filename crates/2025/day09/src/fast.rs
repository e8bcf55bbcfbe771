//! Part 1 pairs only the outermost tiles, as a corner can always be moved outwards.
//!
//! Part 2 sweeps down the floor, keeping for each red tile the span of columns that has been inside
//! the loop ever since. A later red tile within that span completes a rectangle. The spans are of
//! tiles, so two stretches of the loop that touch leave no gap.

mod outline;

use advent_grid::Point;
use advent_puzzle::Result;
use itertools::{Itertools, iproduct};

use self::outline::{Outline, Span};
use crate::area;

fn by_rows(tiles: &[Point]) -> Vec<Point> {
    tiles.iter().copied().sorted_unstable_by_key(|it| it.y << 32 | it.x).collect()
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

pub fn largest(tiles: &[Point]) -> u64 {
    let by_rows = by_rows(tiles);
    let largest = |side: i64| {
        let tops = outermost(by_rows.iter(), side);
        let bottoms = outermost(by_rows.iter().rev(), -side);
        iproduct!(&tops, &bottoms).map(|(&top, &bottom)| area(top, bottom)).max()
    };
    largest(-1).max(largest(1)).unwrap_or(0)
}

pub fn largest_inside(tiles: &[Point]) -> Result<u64> {
    let by_rows = by_rows(tiles);
    let mut outline = Outline::new(tiles)?;
    let (mut corners, mut largest) = (Vec::<(Point, Span)>::new(), 0);
    let mut rows = by_rows.chunk_by(|a, b| a.y == b.y).peekable();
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
