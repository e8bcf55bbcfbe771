//! Reading run-length encoded patterns.

use std::hint::select_unpredictable;

use advent_grid::Point;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit1, i64, space0};
use nom::combinator::{eof, opt, rest};
use nom::sequence::{preceded, separated_pair, terminated};

use super::error::{Fault, expect, offset_in};
use super::{choose, default_corner, file_origin, lines, misplaced, offset, rule_after};
use crate::{Automaton, World};

/// The largest count. It spans the largest world.
const LONGEST_RUN: i64 = 1 << 61;

/// What the lines above the cells say.
#[derive(Default)]
struct Heading<'a> {
    size: Point,
    rule: Option<&'a str>,
    position: Option<Point>,
    is_odd: bool,
}

/// Reads a file whose first line that is not a comment is `first`.
pub(super) fn read<'a>(
    text: &'a str,
    first: &'a str,
    automaton: Option<Automaton>,
) -> Result<World, Fault<'a>> {
    let (comments, mut body) = text.split_at(offset_in(text, first));
    let mut heading = Heading::default();
    lines(comments).try_for_each(|line| heading.read_comment(line))?;
    if first.contains('=') {
        heading.read_header(first)?;
        body = &body[first.len()..];
    }
    for line in lines(body).take_while(|line| line.starts_with('#') || !line.contains('!')) {
        heading.rule = rule_after("#r", line).or(heading.rule);
    }

    let automaton = choose(automaton, heading.rule)?;
    let corner = match heading.position {
        Some(position) => offset(position, file_origin(automaton.topology)),
        None => default_corner(automaton.topology, heading.size),
    };
    let mut world = World::empty(automaton, heading.is_odd);
    read_runs(body, corner, &mut world)?;
    Ok(world)
}

impl<'a> Heading<'a> {
    fn read_comment(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        self.rule = rule_after("#r", line).or(self.rule);
        for setting in line.strip_prefix("#CXRLE").unwrap_or_default().split_whitespace() {
            if let Some(pair) = setting.strip_prefix("Pos=") {
                let position = terminated(separated_pair(i64, char(','), i64), eof);
                let (x, y) = expect("a position such as Pos=-3,4", position, pair)?;
                self.position = Some(Point::new(x, y));
            } else if let Some(number) = setting.strip_prefix("Gen=") {
                let digits = expect("a generation such as Gen=12", digit1, number)?;
                self.is_odd = digits.ends_with(['1', '3', '5', '7', '9']);
            }
        }
        Ok(())
    }

    fn read_header(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        let key = |name| (tag_no_case(name), space0, char('='), space0);
        let size = |name| terminated(preceded(key(name), i64), (space0, opt(char(',')), space0));
        let what = "a header such as `x = 3, y = 2, rule = B3/S23`";
        let rule = alt((eof.map(|_| None), preceded(key("rule"), rest).map(Some)));
        let (width, height, rule) = expect(what, (size("x"), size("y"), rule), line)?;
        self.size = Point::new(width, height);
        self.rule = rule.map(without_further_fields).or(self.rule);
        Ok(())
    }
}

/// Cuts off any `, name = value`. A rule may have commas of its own, but no `=`.
fn without_further_fields(rule: &str) -> &str {
    let is_gap = |it: char| it == ',' || it.is_whitespace();
    let before_name = |(start, _)| str::trim_end(start).trim_end_matches(|it| !is_gap(it));
    let rule = rule.split_once('=').map(before_name).filter(|it| !it.is_empty()).unwrap_or(rule);
    rule.trim_end_matches(is_gap)
}

/// Reads counts and tags up to `!` or the end. This is most of a file, so it goes byte by byte.
fn read_runs<'a>(body: &'a str, corner: Point, world: &mut World) -> Result<(), Fault<'a>> {
    let mut cursor = corner;
    // Where the count so far began, and its value. White space does not end it, since some
    // programs wrap lines at a fixed column.
    let mut count: Option<(usize, i64)> = None;
    let mut next = 0;
    while let Some(&byte) = body.as_bytes().get(next) {
        let at = next;
        next += 1;
        if count.is_none() {
            // If these cannot be placed, the slow way below finds which one is at fault.
            let (bits, width, taken) = short_runs(&body.as_bytes()[at..]);
            if taken > 0 && world.paint(cursor, bits).is_ok() {
                cursor.x = cursor.x.saturating_add(width.into());
                next = at + taken;
                continue;
            }
        }
        let (start, length) = count.unwrap_or((at, 1));
        match byte {
            b'0'..=b'9' => {
                let tens = count.map_or(0, |(_, value)| value.saturating_mul(10));
                count = Some((start, tens.saturating_add((byte - b'0').into())));
                continue;
            }
            b' ' | b'\t' | b'\r' | b'\n' => continue,
            b'!' => return Ok(()),
            b'#' if body[..at].trim_end_matches([' ', '\t']).ends_with('\n') => {
                next = body[at..].find('\n').map_or(body.len(), |end| at + end);
                continue;
            }
            _ if !(1..=LONGEST_RUN).contains(&length) => {
                return Err(Fault::expected("a count from 1 to 2^61", &body[start..]));
            }
            b'b' | b'.' => cursor.x = cursor.x.saturating_add(length),
            b'o' | b'A' | b'x' | b'y' | b'X' => {
                world.fill(cursor, length).map_err(|why| misplaced(&body[start..], world, why))?;
                cursor.x += length;
            }
            b'$' => cursor = Point::new(corner.x, cursor.y.saturating_add(length)),
            _ => return Err(Fault::expected("a count, `b`, `o`, `$` or `!`", &body[at..])),
        }
        count = None;
    }
    count.map_or(Ok(()), |(start, _)| {
        Err(Fault::new(&body[start..], "the file ends after this count, with no `b`, `o` or `$`"))
    })
}

/// Reads as many runs of under ten cells as fill a word, and gives the word, its width and the
/// bytes read. In a soup, which kind of run comes next is a coin toss, so this does not branch on it.
fn short_runs(bytes: &[u8]) -> (u64, u32, usize) {
    let (mut bits, mut width, mut taken) = (0, 0, 0);
    while let [first, second, ..] = bytes[taken..]
        && width <= u64::BITS - 9
    {
        let has_count = matches!(first, b'1'..=b'9');
        let length = select_unpredictable(has_count, u32::from(first & 0xf), 1);
        let tag = select_unpredictable(has_count, second, first);
        let is_live = tag == b'o';
        if tag != select_unpredictable(is_live, b'o', b'b') {
            break;
        }
        bits |= ((u64::from(is_live) << length) - u64::from(is_live)) << width;
        width += length;
        taken += 1 + usize::from(has_count);
    }
    (bits, width, taken)
}
