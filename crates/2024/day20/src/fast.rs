//! Searches the map as one row of cells, once for both parts, and leaves the cheats to `rings`.

mod rings;

use advent_grid::{Grid, Point};
use advent_puzzle::{Result, ensure};

use crate::{NO_TRACK, SAVING, Track};

/// The steps to a wall, or to track that is out of reach.
const NEVER: i32 = 1 << 29;
/// Where the map begins, inside an extra wall that saves checking for its edges.
const CORNER: Point = Point::new(1, 1);

/// The fewest steps from the start to each square, and from each to the end.
struct Race<'a> {
    from_start: &'a Grid<i32>,
    to_end: &'a Grid<i32>,
    /// The most steps that a good cheat may leave.
    allowed: i32,
}

fn steps_from(map: &Grid<u8>, origin: Point) -> Grid<i32> {
    let mut steps = map.map(|_| NEVER);
    steps[origin] = 0;
    let (tiles, offsets, cells) = (map.cells(), map.offsets4(), steps.cells_mut());
    let (mut queue, mut done) = (vec![origin.y as usize * map.width() + origin.x as usize], 0);
    while let Some(&square) = queue.get(done) {
        for next in offsets.map(|offset| square.wrapping_add_signed(offset)) {
            if (tiles[next] != b'#') & (cells[next] == NEVER) {
                cells[next] = cells[square] + 1;
                queue.push(next);
            }
        }
        done += 1;
    }
    steps
}

pub fn count_cheats(track: &Track, longest: i64) -> Result<usize> {
    let [from_start, to_end] = track.searched.get_or_init(|| {
        let map = track.map.bordered(b'#');
        [track.start, track.end].map(|origin| steps_from(&map, origin + CORNER))
    });
    let honest = from_start[track.end + CORNER];
    ensure!(honest != NEVER, "{NO_TRACK}");
    Ok(rings::count_cheats(&Race { from_start, to_end, allowed: honest - SAVING.get() }, longest))
}
