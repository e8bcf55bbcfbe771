//! The order of the carts matters only when two are close, so until then they roll freely, steered
//! by a table. The gap between two carts closes by two squares a tick at most.

use std::mem::replace;

use advent_algo::Budget;
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::Result;
use itertools::Itertools;

use crate::{MOST_MOVES, Mine, derailment, steer};

/// With more carts, measuring every gap costs more than it saves.
const FEW_CARTS: usize = 32;

#[derive(Clone, Copy)]
struct Cart {
    square: usize,
    /// Its place in [`Direction::ALL`], plus four for each crossing since it last turned right.
    state: u8,
}

struct Tracks {
    /// With an empty border.
    pieces: Grid<u8>,
    /// The state in which a cart leaves each piece, by that in which it comes.
    steering: [[Option<u8>; 12]; 256],
}

impl Tracks {
    fn new(map: &Grid<u8>) -> Self {
        let mut steering = [[None; 12]; 256];
        for &piece in b"|-/\\+^>v<" {
            steering[usize::from(piece)] = std::array::from_fn(|state| {
                let (heading, crossings) =
                    steer(piece, Direction::ALL[state % 4], state as u8 / 4)?;
                Some(heading as u8 + 4 * crossings)
            });
        }
        Self { pieces: map.bordered(b' '), steering }
    }

    fn square(&self, at: Point) -> usize {
        (at.y as usize + 1) * self.pieces.width() + at.x as usize + 1
    }

    fn point(&self, square: usize) -> Point {
        let width = self.pieces.width();
        Point::new((square % width) as i64 - 1, (square / width) as i64 - 1)
    }

    /// Moves `cart` by one square.
    #[inline]
    fn roll(&self, cart: &mut Cart) -> Result<()> {
        let width = self.pieces.width();
        let steps = [width.wrapping_neg(), 1, width, usize::MAX];
        let square = cart.square.wrapping_add(steps[usize::from(cart.state % 4)]);
        let piece = self.pieces.cells()[square];
        let state = self.steering[usize::from(piece)][usize::from(cart.state)];
        *cart = Cart { square, state: state.ok_or_else(|| derailment(self.point(cart.square)))? };
        Ok(())
    }
}

/// Whether a square has a cart, and whether that has moved in this tick.
#[derive(Clone, Copy, PartialEq)]
enum Square {
    Empty,
    Waiting,
    Arrived,
}

/// The carts under way.
struct Traffic {
    tracks: Tracks,
    carts: Vec<Cart>,
    /// Where carts stand. It is filled only during a tick.
    occupied: Vec<Square>,
    crashes: Vec<Point>,
    ticks: usize,
    moves: Budget,
}

impl Traffic {
    fn new(mine: &Mine) -> Self {
        let tracks = Tracks::new(&mine.map);
        let packed =
            |cart: &crate::Cart| Cart { square: tracks.square(cart.at), state: cart.heading as u8 };
        let carts = mine.carts.iter().map(packed).collect();
        let occupied = vec![Square::Empty; tracks.pieces.cells().len()];
        Self { tracks, carts, occupied, crashes: Vec::new(), ticks: 0, moves: MOST_MOVES }
    }

    fn tick(&mut self) -> Result<()> {
        let Self { tracks, carts, occupied, crashes, .. } = self;
        carts.sort_unstable_by_key(|cart| cart.square);
        for cart in &*carts {
            occupied[cart.square] = Square::Waiting;
        }
        let mut moved = Vec::with_capacity(carts.len());
        for &(mut cart) in &*carts {
            if occupied[cart.square] == Square::Waiting {
                occupied[cart.square] = Square::Empty;
                tracks.roll(&mut cart)?;
                if occupied[cart.square] == Square::Empty {
                    occupied[cart.square] = Square::Arrived;
                    moved.push(cart);
                } else {
                    occupied[cart.square] = Square::Empty;
                    crashes.push(tracks.point(cart.square));
                }
            }
        }
        // The latest cart to come to a square is the one that may still be there.
        moved.reverse();
        moved.retain(|cart| replace(&mut occupied[cart.square], Square::Empty) != Square::Empty);
        *carts = moved;
        Ok(())
    }

    /// How many ticks are sure to pass without a crash.
    fn safe_ticks(&self) -> usize {
        if self.carts.len() > FEW_CARTS {
            return 0;
        }
        let points = self.carts.iter().map(|cart| self.tracks.point(cart.square)).collect_vec();
        let gaps = points.iter().array_combinations().map(|[a, b]| a.manhattan(*b));
        gaps.min().map_or(0, |gap| (gap as usize - 1) / 2)
    }

    /// Lets at least one tick pass, and stops at the end of one that has a crash.
    fn advance(&mut self) -> Result<()> {
        let safe_ticks = self.safe_ticks();
        self.ticks += safe_ticks + 1;
        self.moves.spend((safe_ticks as u64 + 1) * self.carts.len() as u64)?;
        for _ in 0..safe_ticks {
            self.carts.iter_mut().try_for_each(|cart| self.tracks.roll(cart))?;
        }
        self.tick()
    }
}

pub fn first_crash(mine: &Mine) -> Result<Point> {
    let mut traffic = Traffic::new(mine);
    while traffic.crashes.is_empty() {
        traffic.advance()?;
    }
    Ok(traffic.crashes[0])
}

pub fn last_cart(mine: &Mine) -> Result<Point> {
    let mut traffic = Traffic::new(mine);
    while traffic.carts.len() > 1 {
        traffic.advance()?;
    }
    Ok(traffic.tracks.point(traffic.carts[0].square))
}

/// Whether just one cart is left after about so many ticks.
pub fn is_over_within(mine: &Mine, ticks: usize) -> bool {
    let mut traffic = Traffic::new(mine);
    while traffic.carts.len() > 1 && traffic.ticks < ticks && traffic.advance().is_ok() {}
    traffic.carts.len() == 1
}
