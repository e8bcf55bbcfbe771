//! The game: grey walls, green blocks, a blue paddle and a gold ball.

use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Screen, Tile, idle_screen, parse, play};

fn picture(screen: &Screen) -> Picture {
    let width = screen.rows.iter().map(Vec::len).max().unwrap_or(1);
    Picture::grid(Grid::from_fn(width, screen.rows.len().max(1), |at| {
        match screen.rows.get(at.y as usize).and_then(|row| row.get(at.x as usize)) {
            None | Some(Tile::Empty) => Colour::Dark,
            Some(Tile::Wall) => Colour::Grey,
            Some(Tile::Block) => Colour::Green,
            Some(Tile::Paddle) => Colour::Blue,
            Some(Tile::Ball) => Colour::Gold,
        }
    }))
}

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let program = parse(input)?;
    if part == Part::One {
        let screen = idle_screen(&program)?;
        film.captions("Move", "block(s)");
        return film.frame(0, screen.blocks(), || picture(&screen));
    }
    film.captions("Move", "point(s)");
    let mut moves = 0;
    let watch = |screen: &Screen| {
        moves += 1;
        film.frame(moves - 1, screen.score.unwrap_or(0), || picture(screen))
    };
    play(&program, watch).map(drop)
}
