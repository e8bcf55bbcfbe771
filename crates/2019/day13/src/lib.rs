//! # [Care Package](https://adventofcode.com/2019/day/13)
//!
//! An Intcode program is an arcade game of bat and ball. Part 1 counts the blocks on its screen,
//! and part 2 plays until all are broken, for the score.
//!
//! **The paddle is as fast as the ball, so it never misses if it always moves towards the ball's
//! column.** A game that ends with blocks left all the same is an error.
//!
//! Techniques: interpreters, simulation.
//!
//! Limits: those of [`advent_machines::intcode`], and a screen of up to 1,000 by 1,000. Samples do
//! not scale.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;

const LONGEST_SIDE: i64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Empty,
    Wall,
    Block,
    Paddle,
    Ball,
}

const TILES: [Tile; 5] = [Tile::Empty, Tile::Wall, Tile::Block, Tile::Paddle, Tile::Ball];

#[derive(Default)]
struct Screen {
    /// Each is as long as it needs to be.
    rows: Vec<Vec<Tile>>,
    ball_column: i64,
    paddle_column: i64,
    score: Option<i64>,
}

impl Screen {
    fn draw(&mut self, output: &[i64]) -> Result<()> {
        let (orders, []) = output.as_chunks() else { bail!("the game draws part of a tile") };
        for &order in orders {
            match order {
                [-1, 0, score] => self.score = Some(score),
                [x @ 0..LONGEST_SIDE, y @ 0..LONGEST_SIDE, id @ 0..5] => {
                    self.put(x as usize, y as usize, TILES[id as usize]);
                }
                [_, _, 0..5] => {
                    bail!("the game draws off a screen of {LONGEST_SIDE} by {LONGEST_SIDE}")
                }
                [_, _, id] => bail!("the game draws the unknown tile {id}"),
            }
        }
        Ok(())
    }

    fn put(&mut self, x: usize, y: usize, tile: Tile) {
        if y >= self.rows.len() {
            self.rows.resize(y + 1, Vec::new());
        }
        let row = &mut self.rows[y];
        if x >= row.len() {
            row.resize(x + 1, Tile::Empty);
        }
        row[x] = tile;
        match tile {
            Tile::Ball => self.ball_column = x as i64,
            Tile::Paddle => self.paddle_column = x as i64,
            _ => {}
        }
    }

    fn blocks(&self) -> usize {
        self.rows.iter().flatten().filter(|&&tile| tile == Tile::Block).count()
    }
}

/// The screen of a game that has had no coins.
fn idle_screen(program: &Machine) -> Result<Screen> {
    let mut screen = Screen::default();
    screen.draw(program.clone().finish(&[])?)?;
    Ok(screen)
}

/// Plays to the end, and shows `watch` the screen after each move.
fn play(program: &Machine, mut watch: impl FnMut(&Screen) -> Result<()>) -> Result<Screen> {
    let (mut game, mut screen) = (program.clone(), Screen::default());
    game.write(0, 2)?;
    loop {
        screen.draw(game.exchange(&[])?)?;
        watch(&screen)?;
        if game.is_halted() {
            return Ok(screen);
        }
        game.input((screen.ball_column - screen.paddle_column).signum());
    }
}

/// Reads the program.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Machine> {
    input.parse()
}

/// How many blocks the game begins with.
#[aoc(day13, part1)]
pub fn part1(program: &Machine) -> Result<usize> {
    Ok(idle_screen(program)?.blocks())
}

/// The score once the last block is broken.
#[aoc(day13, part2)]
pub fn part2(program: &Machine) -> Result<i64> {
    let screen = play(program, |_| Ok(()))?;
    ensure!(screen.blocks() == 0, "the game ends with {} of its blocks left", screen.blocks());
    Ok(screen.score.ok_or("the game shows no score")?)
}

day!(2019, 13, "Care Package", lesson: include_str!("../README.md"), show: show::frames);
