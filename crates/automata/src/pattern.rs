//! Life pattern files: RLE, plaintext, and Life 1.05 and 1.06.
//!
//! ```
//! use advent_automata::pattern;
//!
//! let mut blinker = pattern::read("x = 3, y = 1, rule = 23/3\n3o!", None)?;
//! blinker.advance(1)?;
//! let text = pattern::to_rle(&blinker).to_string();
//! assert_eq!(text, "#CXRLE Pos=1,-1\nx = 1, y = 3, rule = B3/S23\no$o$o!\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Files put the origin in the middle of a finite world, as Golly does, and a [`World`] puts it at
//! the top left. Reading and writing convert between the two.

mod error;
mod picture;
mod rle;
mod rule_text;
#[cfg(test)]
mod tests;
mod write;

use advent_grid::Point;

pub use self::error::Error;
use self::error::Fault;
pub use self::write::to_rle;
use crate::{Automaton, Topology, World, WorldError};

/// How some files begin that are kept beside patterns, and what they are.
const OTHER_FORMATS: [(&str, &str); 4] = [
    ("[M2]", "a macrocell file; save it as RLE first"),
    ("#MCell", "an MCell file; save it as RLE first"),
    ("\u{1f}", "a gzip file; unpack it first"),
    ("PK\u{3}", "a zip file; unpack it first"),
];

/// Reads a pattern, telling its format from its text. It runs under `automaton` if that is given,
/// else under the file's rule, else under Life.
pub fn read(text: &str, automaton: Option<Automaton>) -> Result<World, Error> {
    read_any(text, automaton).map_err(|fault| fault.locate(text))
}

fn read_any(text: &str, automaton: Option<Automaton>) -> Result<World, Fault<'_>> {
    let start = text.trim_start();
    if let Some((_, what)) = OTHER_FORMATS.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(Fault::new(start, format!("this is {what}")));
    }
    if start.starts_with("#Life 1.0") {
        return picture::read_life(text, automaton);
    }
    let first = lines(text).find(|line| !line.is_empty() && !line.starts_with(['#', '!']));
    match first {
        Some(line) if is_rle(line) => rle::read(text, line, automaton),
        _ if lines(text).any(|line| line.starts_with("#P")) => picture::read_life(text, automaton),
        _ => picture::read_plaintext(text, automaton),
    }
}

/// Whether a line has something that a row of a picture cannot.
fn is_rle(line: &str) -> bool {
    line.contains(|c| matches!(c, '=' | '$' | '!' | 'b' | '0'..='9'))
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim)
}

/// The rule on a line such as `#r B3/S23` or `#rB3/S23`. A comment such as `#random` has none.
fn rule_after<'a>(mark: &str, line: &'a str) -> Option<&'a str> {
    let is_one_word_rule = |rest: &str| {
        rest.contains(|it: char| it == '/' || it.is_ascii_digit()) && !rest.contains(' ')
    };
    line.strip_prefix(mark).filter(|rest| rest.starts_with([' ', '\t']) || is_one_word_rule(rest))
}

/// The automaton that the caller chose, or else the one that the file names.
fn choose(chosen: Option<Automaton>, named: Option<&str>) -> Result<Automaton, Fault<'_>> {
    match (chosen, named.map(str::trim)) {
        (Some(automaton), _) => Ok(automaton),
        (None, None | Some("")) => Ok(Automaton::LIFE),
        (None, Some(rule)) => rule_text::read(rule),
    }
}

/// The cell of a world that files call 0,0.
fn file_origin(topology: Topology) -> Point {
    Point::new(topology.size().x / 2, topology.size().y / 2)
}

/// Where a pattern of this size begins if its file does not say: in the middle of a finite world
/// that it fits, and otherwise at the world's top left.
fn default_corner(topology: Topology, size: Point) -> Point {
    let fits = |size: i64, room: i64| size > 0 && (size <= room || room == 0);
    let room = topology.size();
    if room != Point::ORIGIN && fits(size.x, room.x) && fits(size.y, room.y) {
        file_origin(topology) - Point::new(size.x / 2, size.y / 2)
    } else {
        Point::ORIGIN
    }
}

/// A sum that, if it overflows, is still too far out to be in any world.
fn offset(point: Point, by: Point) -> Point {
    Point::new(point.x.saturating_add(by.x), point.y.saturating_add(by.y))
}

/// Why the cells that are written at `at` could not be put into `world`.
#[cold]
fn misplaced<'a>(at: &'a str, world: &World, error: WorldError) -> Fault<'a> {
    let automaton = world.automaton();
    let message = match error {
        WorldError::TooLarge => error.to_string(),
        WorldError::Outside(_) if automaton.topology == Topology::Unbounded => {
            "this puts a live cell beyond the coordinate limit of ±2^60".into()
        }
        WorldError::Outside(_) => format!("this puts a live cell outside the grid of {automaton}"),
    };
    Fault::new(at, message)
}
