//! Works on whole rows.
//!
//! Within one row a coordinate owns a single stretch, which ends halfway to its neighbours. And a
//! total distance is a sum across plus a sum down, so each axis is worked out alone.

use advent_grid::Point;
use itertools::Itertools;

/// A coordinate as one row sees it.
#[derive(Clone, Copy)]
struct Rival {
    site: usize,
    x: i64,
    /// How far it is from the row.
    away: i64,
}

impl Rival {
    /// By how much it is nearer than `other` to the row's square in its own column.
    fn lead_over(self, other: Self) -> i64 {
        other.away + (other.x - self.x).abs() - self.away
    }
}

/// Lists those of `sites` that are nearest to some square of row `y`, alone or not. They are
/// in order from left to right.
fn find_rivals(sites: &[Point], y: i64, rivals: &mut Vec<Rival>) {
    rivals.clear();
    for (site, point) in sites.iter().enumerate() {
        let rival = Rival { site, x: point.x, away: (point.y - y).abs() };
        while rivals.pop_if(|last| last.lead_over(rival) < 0).is_some() {}
        if rivals.last().is_none_or(|&last| rival.lead_over(last) >= 0) {
            rivals.push(rival);
        }
    }
}

pub fn largest_finite_area(sites: &[Point]) -> Option<i64> {
    let sites = sites.iter().copied().sorted_unstable_by_key(|site| site.x).collect_vec();
    let rows = sites.iter().map(|site| site.y);
    let (top, bottom) = rows.minmax().into_option().unwrap_or_default();
    let (mut areas, mut rivals) = (vec![Some(0); sites.len()], Vec::new());
    for y in top..=bottom {
        find_rivals(&sites, y, &mut rivals);
        for (at, &rival) in rivals.iter().enumerate() {
            let leads = [at.wrapping_sub(1), at + 1]
                .map(|side| rivals.get(side).map(|&other| rival.lead_over(other)));
            match (leads, &mut areas[rival.site]) {
                ([Some(0), _] | [_, Some(0)], _) | (_, None) => {}
                // Each step towards a neighbour takes two off the lead over it.
                ([Some(left), Some(right)], Some(area)) if top < y && y < bottom => {
                    *area += (left - 1) / 2 + 1 + (right - 1) / 2;
                }
                (_, area) => *area = None,
            }
        }
    }
    areas.into_iter().flatten().max()
}

/// The total distance to `places` from each place on their axis, rising, while it is below `limit`.
fn totals(places: impl Iterator<Item = i64>, limit: i64) -> Vec<i64> {
    let places = places.sorted_unstable().collect_vec();
    let count = places.len() as i64;
    let (start, end) = (places[0] - limit / count, places[places.len() - 1] + limit / count);
    let mut total: i64 = places.iter().map(|place| place - start).sum();
    let totals = (start..=end).map(|at| {
        let passed = places.partition_point(|&place| place < at) as i64;
        total += if at == start { 0 } else { passed - (count - passed) };
        total
    });
    totals.filter(|&total| total < limit).sorted_unstable().collect()
}

pub fn safe_squares(sites: &[Point], limit: i64) -> u64 {
    let across = totals(sites.iter().map(|site| site.x), limit);
    let down = totals(sites.iter().map(|site| site.y), limit);
    across.iter().map(|across| down.partition_point(|down| across + down < limit) as u64).sum()
}
