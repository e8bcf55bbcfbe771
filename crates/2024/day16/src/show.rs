//! The search spreads in order of score, and then the tiles of the best routes are traced.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film};
use advent_puzzle::{Part, Result};

use crate::parse;

pub fn frames(input: &str, _: Part, film: &mut Film) -> Result<()> {
    let maze = parse(input)?;
    let survey = maze.survey();
    let (best, width) = (survey.best()?, survey.tiles.width() as i64);
    let score = |at: Point| survey.scores[at][0].min(survey.scores[at][1]);
    let point = |tile: usize| Point::new(tile as i64 % width, tile as i64 / width);
    let mut seats: Vec<_> = survey.seats()?.into_iter().map(point).collect();
    seats.sort_by_key(|&at| score(at));
    let reached = survey.tiles.find_all(|&tile| tile != b'#').filter(|&at| score(at) <= best);
    let map = survey.tiles.map(|&tile| if tile == b'#' { Colour::Grey } else { Colour::Dark });
    film.search(&map, reached.map(|at| (at, score(at).into())), &seats)
}
