//! Panels are green or red as they are painted, and the robot is gold.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Robot, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mut robot = Robot::new(&parse(input)?, part == Part::Two)?;
    film.captions("Move", "panel(s) painted");
    let paint = |robot: &Robot| {
        Picture::squares(Colour::Dark)
            .mark(Colour::Red, robot.painted.keys().copied())
            .mark(Colour::Green, robot.green_panels())
    };
    loop {
        let draw = || paint(&robot).mark(Colour::Gold, [robot.place]);
        film.frame(robot.moves.spent(), robot.painted.len(), draw)?;
        if !robot.step()? {
            // The robot would hide a dot of the letters.
            return film.frame(robot.moves.spent() + 1, robot.painted.len(), || paint(&robot));
        }
    }
}
