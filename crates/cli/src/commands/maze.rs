//! `maze`: a shortest path through a text maze.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use advent_automata::maze::Wave;
use advent_grid::{Grid, Point};
use advent_puzzle::Error;
use advent_puzzle::parse::parse_all;
use advent_puzzle::show::{Colour, Film, Picture};
use anyhow::Result;
use clap::Args;

use crate::commands::show::refuse;
use crate::running::input::{Input, Source};
use crate::screen::terminal::print;
use crate::screen::viewing::OptionalViewing;

#[derive(Args)]
pub struct Maze {
    /// Rows of `#` for walls and `.` or spaces, with one `S` and one `E`; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    viewing: OptionalViewing,
}

impl Maze {
    pub fn execute(&self) -> Result<bool> {
        let input = Input::read(Source::named(&self.file), false)?;
        let plan = match Plan::parse(input.text()) {
            Ok(plan) => plan,
            Err(fault) => return Ok(refuse(&input, &fault)),
        };
        self.viewing.present(&|film| plan.frames(film))?;

        let mut wave = Wave::new(&plan.open, plan.start);
        while wave.arrival(plan.end).is_none() && wave.step() {}
        let Some(moves) = wave.arrival(plan.end) else {
            print("There is no path from S to E.")?;
            return Ok(true);
        };
        let mut marked = plan.text;
        for cell in wave.trace_back(plan.end).filter(|cell| ![plan.start, plan.end].contains(cell))
        {
            marked[cell] = b'*';
        }
        // Straight out: the parser let no escape through, and filtering megabytes for them is slow.
        let mut out = BufWriter::new(io::stdout().lock());
        writeln!(out, "Shortest path: {moves}")?;
        marked.rows().try_for_each(|row| out.write_all(row).and_then(|()| writeln!(out)))?;
        out.flush()?;
        Ok(true)
    }
}

struct Plan {
    text: Grid<u8>,
    open: Grid<bool>,
    start: Point,
    end: Point,
}

impl Plan {
    fn parse(input: &str) -> Result<Self, Error> {
        let cell = |byte| matches!(byte, b'#' | b'.' | b' ' | b'S' | b'E').then_some(byte);
        let text = parse_all(Grid::parser("`#`, `.`, a space, `S` or `E`", cell), input)?;
        let only = |letter: char, name: &str| {
            let mut found = text.find_all(|&byte| byte == letter as u8);
            match (found.next(), found.next()) {
                (Some(point), None) => Ok(point),
                (None, _) => Err(Error::new(format!("the maze has no {name}, `{letter}`"))),
                (_, Some(Point { x, y })) => {
                    let error = Error::new(format!("the maze has a second {name}, `{letter}`"));
                    Err(error.at(y as usize + 1, x as usize + 1))
                }
            }
        };
        let (start, end) = (only('S', "start")?, only('E', "end")?);
        Ok(Self { open: text.map(|&byte| byte != b'#'), text, start, end })
    }

    /// The wave until it reaches the end or dies out, and then the path growing back from the end.
    fn frames(&self, film: &mut Film) -> Result<(), Error> {
        let mut wave = Wave::new(&self.open, self.start);
        let (mut step, mut reached) = (0, 0);
        film.captions("Step", "cell(s) reached");
        loop {
            reached += wave.front().len();
            film.frame(step, reached, || {
                // The wave fades behind its front.
                let shade =
                    |arrival| Colour::Glow(9 - (step - u64::from(arrival)).min(14) as u8 / 2);
                self.with_ends(
                    self.draw(&wave, shade).mark(Colour::White, wave.front().iter().copied()),
                )
            })?;
            if wave.arrival(self.end).is_some() || !wave.step() {
                break;
            }
            step += 1;
        }
        film.captions("Step", "move(s) traced back");
        (1..=wave.arrival(self.end).unwrap_or(0)).try_for_each(|moves| {
            film.frame(step + u64::from(moves), moves, || {
                let path = wave.trace_back(self.end).take(moves as usize + 1);
                self.with_ends(self.draw(&wave, |_| Colour::Glow(2)).mark(Colour::Gold, path))
            })
        })
    }

    fn draw(&self, wave: &Wave, shade: impl Fn(u32) -> Colour) -> Picture {
        Picture::grid(Grid::from_fn(self.open.width(), self.open.height(), |point| {
            if self.open[point] {
                wave.arrival(point).map_or(Colour::Dark, &shade)
            } else {
                Colour::Grey
            }
        }))
    }

    fn with_ends(&self, picture: Picture) -> Picture {
        picture.mark(Colour::Green, [self.start]).mark(Colour::Red, [self.end])
    }
}
