//! Going down the rows, remember for each column and height the last tree at least that tall, which
//! is where such a view ends. The same pass upwards, and both again with the forest on its side,
//! give every tree's four views.

use std::array::from_fn;

use advent_grid::{Grid, Symmetry};
use itertools::izip;

use crate::Forest;

/// The ten heights, and spares that let the compiler take them all at once.
const HEIGHTS: usize = 16;
/// In place of a tree, where a view reaches the edge.
const OPEN: i16 = -1;

pub struct Survey {
    pub visible: usize,
    pub best_score: u64,
}

/// What each tree sees both ways along a line, row by row.
struct Views {
    reaches_edge: Vec<bool>,
    scores: Vec<u32>,
}

/// For each tree, the number of the earlier row that ends its view.
fn blockers<'a>(rows: impl Iterator<Item = &'a [u8]>, width: usize) -> Vec<Vec<i16>> {
    // For each tree, a cap that shuts out the heights whose view it does not end.
    let caps: [[i16; HEIGHTS]; HEIGHTS] =
        from_fn(|tree| from_fn(|height| if height <= tree { i16::MAX } else { OPEN }));
    let mut latest = vec![[OPEN; HEIGHTS]; width];
    let look_back = |(trees, y): (&[u8], i16)| {
        let pass = |(&tree, latest): (&u8, &mut [i16; HEIGHTS])| {
            let tree = usize::from(tree) % HEIGHTS;
            let blocker = latest[tree];
            *latest = from_fn(|height| latest[height].max(caps[tree][height].min(y)));
            blocker
        };
        trees.iter().zip(&mut latest).map(pass).collect()
    };
    rows.zip(0..).map(look_back).collect()
}

/// The views up and down.
fn views(heights: &Grid<u8>) -> Views {
    let above = blockers(heights.rows(), heights.width());
    let below = blockers(heights.rows().rev(), heights.width());
    let trees = heights.cells().len();
    let mut views =
        Views { reaches_edge: Vec::with_capacity(trees), scores: Vec::with_capacity(trees) };
    let distance = |y: i16, blocker: i16| u32::from(y.abs_diff(blocker.max(0)));
    for (above, below, y) in izip!(&above, below.iter().rev(), 0_i16..) {
        let (ends, from_bottom) = (above.iter().zip(below), heights.height() as i16 - 1 - y);
        views.reaches_edge.extend(ends.clone().map(|(&up, &down)| up.min(down) == OPEN));
        views
            .scores
            .extend(ends.map(move |(&up, &down)| distance(y, up) * distance(from_bottom, down)));
    }
    views
}

pub fn survey(forest: &Forest) -> &Survey {
    forest.survey.get_or_init(|| {
        let (upright, level) =
            (views(&forest.heights), views(&forest.heights.transformed(Symmetry::Transpose)));
        let mut survey = Survey { visible: 0, best_score: 0 };
        let (width, height) = (forest.heights.width(), forest.heights.height());
        for y in 0..height {
            for (here, turned) in (y * width..(y + 1) * width).zip((y..).step_by(height)) {
                let score = u64::from(upright.scores[here]) * u64::from(level.scores[turned]);
                survey.best_score = survey.best_score.max(score);
                survey.visible +=
                    usize::from(upright.reaches_edge[here] | level.reaches_edge[turned]);
            }
        }
        survey
    })
}
