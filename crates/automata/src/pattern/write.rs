//! Writing a world as RLE.

use std::fmt;

use advent_grid::{Bounds, Point};

use super::file_origin;
use crate::World;

/// The format's customary limit.
const LONGEST_LINE: usize = 70;

/// A world as an RLE file, with its rule and its position.
pub fn to_rle(world: &World) -> impl fmt::Display {
    fmt::from_fn(|f| write(world, f))
}

fn write(world: &World, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let automaton = world.automaton();
    let origin = file_origin(automaton.topology);
    let ends = world.runs().flat_map(|(start, length)| [start, start + Point::new(length - 1, 0)]);
    let (corner, width, height) =
        Bounds::around(ends).map_or((origin, 0, 0), |all| (all.min, all.width(), all.height()));

    let Point { x, y } = corner - origin;
    let phase = if world.is_mid_flash() { " Gen=1" } else { "" };
    writeln!(f, "#CXRLE Pos={x},{y}{phase}\nx = {width}, y = {height}, rule = {automaton}")?;

    let mut body = Body { f, column: 0 };
    // The live run that ends at the cursor is held back, in case the next one continues it.
    let (mut cursor, mut live) = (corner, 0);
    for (start, length) in world.runs() {
        if start != cursor {
            body.run(live, 'o')?;
            body.run(start.y - cursor.y, '$')?;
            body.run(start.x - if start.y == cursor.y { cursor.x } else { corner.x }, 'b')?;
            live = 0;
        }
        live += length;
        cursor = start + Point::new(length, 0);
    }
    body.run(live, 'o')?;
    body.run(1, '!')?;
    writeln!(f)
}

/// Runs, in lines that never split one.
struct Body<'a, 'b> {
    f: &'a mut fmt::Formatter<'b>,
    column: usize,
}

impl Body<'_, '_> {
    fn run(&mut self, length: i64, tag: char) -> fmt::Result {
        let width = match length {
            0 => return Ok(()),
            1 => 1,
            _ => length.ilog10() as usize + 2,
        };
        if self.column + width > LONGEST_LINE {
            writeln!(self.f)?;
            self.column = 0;
        }
        self.column += width;
        if length == 1 { write!(self.f, "{tag}") } else { write!(self.f, "{length}{tag}") }
    }
}
