//! The tiles on or inside a loop, a row at a time.

use advent_grid::Point;
use advent_puzzle::{Error, Result};

/// A first and a last column.
pub type Span = (i64, i64);

/// A level stretch of the loop, from corner to corner.
struct Ledge {
    y: i64,
    span: Span,
    /// How many of its two ends the loop leaves upwards.
    rising_ends: usize,
    line: usize,
}

pub struct Outline {
    /// Those still to come, the lowest first.
    ledges: Vec<Ledge>,
    /// The columns in which the loop runs down from the latest row, in order.
    walls: Vec<i64>,
    on_row: Vec<Span>,
    below: Vec<Span>,
}

impl Outline {
    pub fn new(tiles: &[Point]) -> Result<Self> {
        // Each corner, with its line and the directions in and out.
        let mut corners = Vec::new();
        for (index, &tile) in tiles.iter().enumerate() {
            let before = tiles[index.checked_sub(1).unwrap_or(tiles.len() - 1)];
            let after = *tiles.get(index + 1).unwrap_or(&tiles[0]);
            let (inward, outward) = ((tile - before).signum(), (after - tile).signum());
            let fault = |cause| Err(Error::new(cause).at(index + 1, 1));
            if outward.manhattan(Point::ORIGIN) != 1 {
                return fault("no straight run leads from this tile to the next");
            } else if inward + outward == Point::ORIGIN {
                return fault("the loop doubles back here");
            } else if inward != outward {
                corners.push((tile, index + 1, inward, outward));
            }
        }
        let stretches = corners.iter().zip(corners.iter().cycle().skip(1));
        let level = stretches.filter(|(from, to)| from.0.y == to.0.y);
        let mut ledges: Vec<_> = level
            .map(|(&(from, line, inward, _), &(to, _, _, outward))| Ledge {
                y: from.y,
                span: (from.x.min(to.x), from.x.max(to.x)),
                rising_ends: usize::from(inward.y > 0) + usize::from(outward.y < 0),
                line,
            })
            .collect();
        ledges.sort_unstable_by_key(|ledge| -(ledge.y << 32 | ledge.span.0));
        Ok(Self { ledges, walls: Vec::new(), on_row: Vec::new(), below: Vec::new() })
    }

    /// The spans on the next row with a red tile, and those on the rows from there to the next.
    pub fn descend_to(&mut self, y: i64) -> Result<[&[Span]; 2]> {
        self.on_row.clone_from(&self.below);
        let mut covered = -1;
        while let Some(ledge) = self.ledges.pop_if(|ledge| ledge.y == y) {
            let (left, right) = ledge.span;
            let first = self.walls.partition_point(|&x| x < left);
            let touched = self.walls[first..].iter().take_while(|&&x| x <= right).count();
            if left <= covered || touched != ledge.rising_ends {
                let cause = "the loop runs into itself on the stretch from here";
                return Err(Error::new(cause).at(ledge.line, 1));
            }
            for end in [left, right] {
                match self.walls.binary_search(&end) {
                    Ok(index) => drop(self.walls.remove(index)),
                    Err(index) => self.walls.insert(index, end),
                }
            }
            self.on_row.push(ledge.span);
            covered = right;
        }
        self.below.clear();
        self.below.extend(self.walls.as_chunks().0.iter().map(|&[left, right]| (left, right)));
        merge(&mut self.on_row);
        merge(&mut self.below);
        Ok([&self.on_row, &self.below])
    }
}

/// Joins the spans that overlap or have no tile between them.
fn merge(spans: &mut Vec<Span>) {
    spans.sort_unstable();
    spans.dedup_by(|next, kept| {
        let touches = next.0 <= kept.1 + 1;
        kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
        touches
    });
}
