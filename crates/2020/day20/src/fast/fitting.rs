//! Finds every way to lay the tiles in a square.

use advent_algo::Budget;
use advent_puzzle::{Result, ensure};

use super::tiles::{Placed, Tiles};

const MOST_STEPS: u64 = 30_000_000;
const MOST_ARRANGEMENTS: usize = 64;
const NONE: u32 = u32::MAX;

/// Every orientation of every tile, in a hash table by its top border.
struct Borders {
    tops: Vec<u64>,
    /// The first of each bucket, and then the one after each.
    firsts: Vec<u32>,
    nexts: Vec<u32>,
}

impl Borders {
    fn new(tiles: &Tiles) -> Self {
        let tops = tiles.tops();
        let (firsts, nexts) =
            (vec![NONE; 2 * tops.len().next_power_of_two()], vec![NONE; tops.len()]);
        let mut borders = Self { tops, firsts, nexts };
        for placed in 0..borders.tops.len() {
            let bucket = borders.bucket(borders.tops[placed]);
            borders.nexts[placed] = std::mem::replace(&mut borders.firsts[bucket], placed as u32);
        }
        borders
    }

    fn bucket(&self, border: u64) -> usize {
        (border.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.firsts.len().ilog2())) as usize
    }

    fn with_top(&self, border: u64) -> impl Iterator<Item = Placed> {
        let link = |link: u32| (link != NONE).then_some(link as usize);
        std::iter::successors(link(self.firsts[self.bucket(border)]), move |&placed| {
            link(self.nexts[placed])
        })
        .filter(move |&placed| self.tops[placed] == border)
        .map(Placed)
    }

    fn bottom(&self, placed: Placed) -> u64 {
        self.tops[placed.flipped_y().0]
    }

    fn top_matches_no_other(&self, placed: Placed) -> bool {
        self.with_top(self.tops[placed.0]).all(|other| other.tile() == placed.tile())
    }

    /// What may lie at the top left.
    fn corners(&self) -> Vec<Placed> {
        let all = (0..self.tops.len()).map(Placed);
        // A tile with two unmatched sides is in a corner of every arrangement. Fixing it leaves out
        // only the turned and flipped copies of each.
        let is_corner = |&placed: &Placed| {
            self.top_matches_no_other(placed) && self.top_matches_no_other(placed.transposed())
        };
        match all.clone().find(is_corner) {
            Some(corner) => vec![corner],
            // Any corner can be transposed in place, so half of the orientations will do.
            None => all.filter(|placed| placed.0 < placed.transposed().0).collect(),
        }
    }
}

/// The places as `(x, y)`, in ever larger squares: a wrong tile soon has a second side to match.
fn filling_order(across: usize) -> Vec<(usize, usize)> {
    let mut order = Vec::with_capacity(across * across);
    for edge in 0..across {
        order.extend((0..edge).map(|y| (edge, y)));
        order.extend((0..=edge).map(|x| (x, edge)));
    }
    order
}

/// The arrangements of `across` by `across` tiles, each in reading order. There is at least one.
pub fn arrangements(tiles: &Tiles, across: usize) -> Result<Vec<Vec<Placed>>> {
    let (borders, order) = (Borders::new(tiles), filling_order(across));
    let mut board = vec![Placed(0); order.len()];
    let mut is_laid = vec![false; order.len()];
    let mut untried: Vec<_> = borders.corners().into_iter().map(|placed| (0, placed)).collect();
    let (mut found, mut budget) =
        (Vec::new(), Budget::new(MOST_STEPS).counting("tries at fitting a tile"));
    let place = |turn: usize| order[turn].1 * across + order[turn].0;

    let mut depth = 0;
    while let Some((turn, placed)) = untried.pop() {
        for undone in turn..depth {
            is_laid[board[place(undone)].tile()] = false;
        }
        (board[place(turn)], is_laid[placed.tile()], depth) = (placed, true, turn + 1);
        let Some(&(x, y)) = order.get(depth) else {
            ensure!(
                found.len() < MOST_ARRANGEMENTS,
                "the tiles fit together in more than {MOST_ARRANGEMENTS} ways"
            );
            found.push(board.clone());
            continue;
        };
        // Transposed, a left neighbour is one above.
        let top = (y > 0).then(|| borders.bottom(board[place(depth) - across]));
        let left = (x > 0).then(|| borders.bottom(board[place(depth) - 1].transposed()));
        for candidate in borders.with_top(top.or(left).unwrap_or_default()) {
            budget.spend(1)?;
            let candidate = if top.is_some() { candidate } else { candidate.transposed() };
            let fits = left.is_none_or(|left| borders.tops[candidate.transposed().0] == left);
            if fits && !is_laid[candidate.tile()] {
                untried.push((depth, candidate));
            }
        }
    }
    ensure!(!found.is_empty(), "the tiles do not fit together");
    Ok(found)
}
