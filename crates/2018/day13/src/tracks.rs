//! The map, and how it steers one cart.

use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;
use nom::combinator::{eof, opt, peek};
use nom::multi::separated_list1;
use nom::sequence::terminated;

const MOST_SQUARES: usize = 16_000_000;
const PIECES: [u8; 6] = *b" |-/\\+";

#[derive(Clone, Copy)]
pub struct Cart {
    pub square: usize,
    /// Its place in [`Direction::ALL`], plus four for each crossing since it last turned right.
    state: u8,
}

pub struct Tracks {
    /// Places in [`PIECES`], row by row, with an empty border.
    pieces: Vec<u8>,
    width: usize,
    /// The state in which a cart leaves each piece, by that in which it comes.
    steering: [[Option<u8>; 12]; PIECES.len()],
}

/// `None` if the cart cannot run onto `piece`.
fn steer(piece: u8, state: u8) -> Option<u8> {
    let (heading, crossings) = (state % 4, state / 4);
    match (piece, heading % 2) {
        (b'|', 0) | (b'-', 1) => Some(state),
        (b'/', _) => Some(state ^ 1),
        (b'\\', _) => Some(state ^ 3),
        (b'+', _) => Some((heading + 3 + crossings) % 4 + (crossings + 1) % 3 * 4),
        _ => None,
    }
}

impl Tracks {
    pub fn parse(input: &str) -> Result<(Self, Vec<Cart>)> {
        const WHAT: &str = "track, a cart or a space";
        let symbols = run_of(WHAT, |byte| {
            matches!(byte, b' ' | b'|' | b'-' | b'/' | b'\\' | b'+' | b'^' | b'>' | b'v' | b'<')
        });
        let end = context(WHAT, peek(literal("\n").or(eof)));
        let row =
            terminated(opt(symbols).map(Option::unwrap_or_default), nom::combinator::cut(end));
        let rows = parse_all(separated_list1(literal("\n"), row.map(str::trim_end)), input)?;
        let width = rows.iter().map(|row| row.len()).fold(0, usize::max) + 2;
        ensure!(width * rows.len() <= MOST_SQUARES, "the map has over {MOST_SQUARES} squares");

        let mut piece_of = [0; 256];
        for (piece, symbol) in (0..).zip(PIECES).chain([1, 2, 1, 2].into_iter().zip(*b"^>v<")) {
            piece_of[usize::from(symbol)] = piece;
        }
        let (mut pieces, mut carts) = (vec![0; width * (rows.len() + 2)], Vec::new());
        for (y, row) in (1..).zip(rows) {
            for (square, symbol) in (y * width + 1..).zip(row.bytes()) {
                pieces[square] = piece_of[usize::from(symbol)];
                if let Some(heading) = Direction::from_arrow(symbol) {
                    carts.push(Cart { square, state: heading as u8 });
                }
            }
        }
        let steering = PIECES.map(|piece| std::array::from_fn(|state| steer(piece, state as u8)));
        Ok((Self { pieces, width, steering }, carts))
    }

    pub fn squares(&self) -> usize {
        self.pieces.len()
    }

    pub fn point(&self, square: usize) -> Point {
        Point::new((square % self.width) as i64 - 1, (square / self.width) as i64 - 1)
    }

    /// The track at twice its size, so that there is a gap between squares that are not joined.
    pub fn drawn(&self) -> Vec<Point> {
        let piece =
            |square: usize| self.pieces.get(square).map_or(b' ', |&at| PIECES[usize::from(at)]);
        let is_curve = |square| matches!(piece(square), b'/' | b'\\');
        let mut points = Vec::new();
        for square in (0..self.squares()).filter(|&square| piece(square) != b' ') {
            let centre = self.point(square) * 2;
            points.push(centre);
            for (way, stride, rail) in
                [(Direction::Right, 1, b'-'), (Direction::Down, self.width, b'|')]
            {
                let is_straight = |square| [rail, b'+'].contains(&piece(square));
                let next = square + stride;
                // A curve has one end on each axis, and joins another only if that end is free.
                let are_free_curves = is_curve(square)
                    && is_curve(next)
                    && !is_straight(square - stride)
                    && !is_straight(next + stride);
                if is_straight(square) || is_straight(next) || are_free_curves {
                    points.push(centre + way);
                }
            }
        }
        points
    }

    /// Moves `cart` by one square.
    #[inline]
    pub fn roll(&self, cart: &mut Cart) -> Result<()> {
        let steps = [self.width.wrapping_neg(), 1, self.width, usize::MAX];
        let square = cart.square.wrapping_add(steps[usize::from(cart.state % 4)]);
        let state = self.steering[usize::from(self.pieces[square])][usize::from(cart.state)];
        *cart = Cart { square, state: state.ok_or_else(|| self.derailment(cart.square))? };
        Ok(())
    }

    #[cold]
    fn derailment(&self, square: usize) -> Error {
        Error::new("a cart runs off the track from here")
            .at(square / self.width, square % self.width)
    }
}
