//! Reading the formats that spell out each cell: plaintext, and Life 1.05 and 1.06.

use advent_grid::Point;
use nom::character::complete::{i64, space1};
use nom::combinator::eof;
use nom::sequence::{separated_pair, terminated};

use super::error::{Fault, expect};
use super::{choose, default_corner, file_origin, lines, misplaced, offset, rule_after};
use crate::{Automaton, World};

/// Reads one picture, in which a blank line is an empty row.
pub(super) fn read_plaintext(text: &str, automaton: Option<Automaton>) -> Result<World, Fault<'_>> {
    // A row drawn with `#` must be refused, not skipped as a comment.
    let is_drawn = |line: &str| line.len() > 1 && line.trim_matches(['#', '.']).is_empty();
    let is_comment = |line: &str| line.starts_with('!') || line.starts_with('#') && !is_drawn(line);
    let rows = text.trim_end().lines().map(|line| line.trim_start_matches('\t').trim_end());
    let rows = rows.filter(|line| !is_comment(line));
    let rows = rows.skip_while(|row| row.is_empty());

    let grow = |size: Point, row: &str| Point::new(size.x.max(row.len() as i64), size.y + 1);
    let size = rows.clone().fold(Point::ORIGIN, grow);
    if size.y == 0 {
        return Err(Fault::new(text, "there is no pattern in the file, only comments"));
    }
    let automaton = choose(automaton, lines(text).find_map(|line| rule_after("#r", line)))?;
    let corner = default_corner(automaton.topology, size);
    let mut world = World::empty(automaton, false);
    for (y, row) in (0..).zip(rows) {
        read_row(row, corner + Point::new(0, y), &mut world)?;
    }
    Ok(world)
}

/// Reads Life 1.05's pictures, each placed by a `#P` line, and Life 1.06's pairs of coordinates.
pub(super) fn read_life(text: &str, automaton: Option<Automaton>) -> Result<World, Fault<'_>> {
    let named = |line| rule_after("#R", line).or_else(|| rule_after("#r", line));
    let automaton = choose(automaton, lines(text).find_map(named))?;
    let origin = file_origin(automaton.topology);
    let place = |text| {
        let pair = terminated(separated_pair(i64, space1, i64), eof);
        let (x, y) = expect("two coordinates such as `-3 4`", pair, text)?;
        Ok(offset(Point::new(x, y), origin))
    };

    let mut world = World::empty(automaton, false);
    let mut cursor = origin;
    for line in lines(text) {
        match line.as_bytes() {
            b"#P" => cursor = origin,
            [b'#', b'P', ..] => cursor = place(line[2..].trim_start())?,
            [] | [b'#', ..] => {}
            [b'-' | b'+' | b'0'..=b'9', ..] => {
                world.paint(place(line)?, 1).map_err(|why| misplaced(line, &world, why))?;
            }
            _ => {
                read_row(line, cursor, &mut world)?;
                cursor = offset(cursor, Point::new(0, 1));
            }
        }
    }
    Ok(world)
}

fn read_row<'a>(row: &'a str, start: Point, world: &mut World) -> Result<(), Fault<'a>> {
    for (x, byte) in row.bytes().enumerate() {
        match byte {
            b'.' => {}
            b'O' | b'o' | b'*' | b'X' => {
                let cell = offset(start, Point::new(x as i64, 0));
                world.paint(cell, 1).map_err(|why| misplaced(&row[x..], world, why))?;
            }
            _ => return Err(Fault::expected("`.`, `O` or `*`", &row[x..])),
        }
    }
    Ok(())
}
