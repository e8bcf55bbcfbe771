//! Dijkstra's search, with a bucket of squares for each total in place of a heap.

use advent_grid::Grid;

use crate::HIGHEST_RISK;

/// No step adds more than the highest risk, so this many buckets can be used in turn.
const BUCKETS: usize = HIGHEST_RISK as usize + 1;
/// Stands in for the risk of a square that is outside the cave or already reached.
const CLOSED: u8 = 0;

/// The lowest total risk across `tiles` by `tiles` copies of `tile`.
pub fn lowest_total(tile: &Grid<u8>, tiles: usize) -> u32 {
    let stride = tile.width() * tiles + 1;
    let mut risks = vec![CLOSED; stride];
    for down in 0..tiles as u8 {
        for row in tile.rows() {
            for raise in down..down + tiles as u8 {
                risks.extend(row.iter().map(|risk| (risk + raise - 1) % HIGHEST_RISK + 1));
            }
            risks.push(CLOSED);
        }
    }
    let (start, exit) = (stride, risks.len() - 2);
    risks.resize(risks.len() + stride, CLOSED);

    let mut buckets: [Vec<usize>; BUCKETS] = Default::default();
    buckets[0].push(start);
    risks[start] = CLOSED;
    let mut total = 0;
    loop {
        while let Some(square) = buckets[total % BUCKETS].pop() {
            if square == exit {
                return total as u32;
            }
            // A square costs the same from every side, so the first way in is the best.
            for next in [square + 1, square + stride, square - 1, square - stride] {
                let risk = std::mem::replace(&mut risks[next], CLOSED);
                if risk != CLOSED {
                    buckets[(total + usize::from(risk)) % BUCKETS].push(next);
                }
            }
        }
        total += 1;
    }
}
