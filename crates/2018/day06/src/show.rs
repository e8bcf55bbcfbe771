//! Areas spread from the white coordinates, with dark lines between them: finite ones green and
//! infinite ones blue. At the end the largest is gold. In part 2 the safe region grows in green, as
//! the total distance that is allowed rises.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use itertools::Itertools;

use crate::{Sites, parse};

const MOST_FRAMES: usize = 100;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let sites = parse(input)?;
    if part == Part::One { areas(&sites, film) } else { safe_region(&sites, film) }
}

fn areas(sites: &Sites, film: &mut Film) -> Result<()> {
    let (bounds, areas) = (sites.bounds(0)?, sites.areas()?);
    let (width, height) = (bounds.width() as usize, bounds.height() as usize);
    let owners = Grid::from_fn(width, height, |at| sites.owner(bounds.min + at));
    let distance = |at: Point| Some(sites.0[owners[at]?].manhattan(bounds.min + at));
    let distances = owners.points().filter_map(distance).sorted_unstable().collect_vec();
    let draw = |reach: u64, golden: Option<usize>| {
        let is_border = |at: Point| {
            let beside = [Point::new(1, 0), Point::new(0, 1)].map(|step| owners.get(at + step));
            beside.into_iter().flatten().any(|&other| other.is_some() && other != owners[at])
        };
        let colour = |at| match owners[at] {
            Some(site) if Some(site) == golden => Colour::Gold,
            _ if distance(at).is_none_or(|steps| steps > reach) || is_border(at) => Colour::Dark,
            Some(site) if areas[site].is_some() => Colour::Green,
            _ => Colour::Blue,
        };
        let places = sites.0.iter().map(|&site| site - bounds.min);
        Picture::grid(Grid::from_fn(width, height, colour)).mark(Colour::White, places)
    };

    film.captions("Distance", "square(s) with an owner");
    let farthest = distances.last().copied().unwrap_or(0);
    for reach in (0..=farthest).step_by(farthest as usize / MOST_FRAMES + 1) {
        let owned = distances.partition_point(|&steps| steps <= reach);
        film.frame(reach, owned, || draw(reach, None))?;
    }
    let largest = areas.iter().position_max().filter(|&site| areas[site].is_some());
    let size = largest.and_then(|site| areas[site]).unwrap_or(0);
    film.captions("Distance", "square(s) in the largest");
    film.frame(farthest + 1, size, || draw(farthest, largest))
}

fn safe_region(sites: &Sites, film: &mut Film) -> Result<()> {
    let with_total = |square| (sites.total_distance(square), square);
    let safe = sites.safe_squares()?.map(with_total).sorted_by_key(|&(total, _)| total);
    let (totals, squares): (Vec<i64>, Vec<Point>) = safe.unzip();
    let (least, most) = totals.first().zip(totals.last()).map_or((0, 0), |(&a, &b)| (a, b));
    let stride = (most - least) as usize / MOST_FRAMES + 1;

    film.captions("Total distance", "safe square(s)");
    for allowed in (least..most).step_by(stride).chain([most]) {
        let count = totals.partition_point(|&total| total <= allowed);
        film.frame(allowed as u64, count, || {
            Picture::squares(Colour::Dark)
                .mark(Colour::Green, squares[..count].iter().copied())
                .mark(Colour::White, sites.0.iter().copied())
        })?;
    }
    Ok(())
}
