//! # [Chronal Coordinates](https://adventofcode.com/2018/day/6)
//!
//! Each square of a plane belongs to the coordinate that is nearest by Manhattan distance, if only
//! one is. Find the largest finite area, and count the squares whose total distance is small.
//!
//! **Within one row a coordinate owns a single stretch, which ends halfway to its neighbours.** An
//! area is infinite just if it touches the box round all coordinates, since a step outwards from
//! there adds one to every distance. A total distance is a sum across plus a sum down.
//!
//! Techniques: geometry, stacks, sorting.
//!
//! Limits: up to 5,000 coordinates, within ±20,000.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Point;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::separated_pair;

const LIMIT: Param<i64> = Param::new("limit", 10_000, 0..=1_000_000);
const FARTHEST: i64 = 20_000;
const MOST_SITES: usize = 5000;

/// The coordinates, from left to right.
pub struct Sites(Vec<Point>);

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

/// Reads one coordinate a line.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Sites> {
    let axis = || number_in(-FARTHEST..=FARTHEST);
    let site = separated_pair(axis(), literal(", "), axis()).map(|(x, y)| Point::new(x, y));
    let mut sites = parse_all(lines(site), input)?;
    ensure!(sites.len() <= MOST_SITES, "there are more than {MOST_SITES} coordinates");
    sites.sort_unstable_by_key(|site| site.x);
    Ok(Sites(sites))
}

/// Lists those of `sites` that are nearest to some square of row `y`, alone or not.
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

/// The largest finite area.
#[aoc(day6, part1)]
pub fn part1(sites: &Sites) -> Result<i64> {
    let rows = sites.0.iter().map(|site| site.y);
    let (top, bottom) = rows.minmax().into_option().unwrap_or_default();
    let (mut areas, mut rivals) = (vec![Some(0); sites.0.len()], Vec::new());
    for y in top..=bottom {
        find_rivals(&sites.0, y, &mut rivals);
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
    Ok(areas.into_iter().flatten().max().ok_or("every area is infinite")?)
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

/// How many squares have a total distance below 10,000.
#[aoc(day6, part2)]
pub fn part2(sites: &Sites) -> usize {
    let limit = LIMIT.get();
    let across = totals(sites.0.iter().map(|site| site.x), limit);
    let down = totals(sites.0.iter().map(|site| site.y), limit);
    across.iter().map(|across| down.partition_point(|down| across + down < limit)).sum()
}

day!(2018, 6, "Chronal Coordinates", params: &[&LIMIT]);
