//! Dijkstra's search, with a bucket of squares for each total in place of a heap.

use advent_algo::BucketQueue;
use advent_grid::Grid;

use crate::HIGHEST_RISK;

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

    let mut queue = BucketQueue::new(HIGHEST_RISK.into());
    queue.push(0, start);
    risks[start] = CLOSED;
    loop {
        let (total, square) = queue.pop().expect("a cave has no walls");
        if square == exit {
            return total as u32;
        }
        // A square costs the same from every side, so the first way in is the best.
        for next in [square + 1, square + stride, square - 1, square - stride] {
            let risk = std::mem::replace(&mut risks[next], CLOSED);
            if risk != CLOSED {
                queue.push(total + usize::from(risk), next);
            }
        }
    }
}
