//! Settled seats are green if taken and red if free. Those that have just changed get two close
//! blues, because most of the room changes in every round and would otherwise flash.

use advent_automata::bit_grid::BitGrid;
use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::fast::{self, BitRoom, Round};
use crate::{parse, part1, part2};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let room = parse(input)?;
    // Solving first refuses a room that never settles, so the loop ends.
    let round = match part {
        Part::One => part1(&room).and(Ok(BitRoom::round_by_touch as Round))?,
        Part::Two => part2(&room).and(Ok(BitRoom::round_by_sight as Round))?,
    };
    let room = fast::bits(&room);
    film.captions("Round", "seat(s) taken");
    let (mut before, mut people) = (room.people.clone(), room.people.clone());
    for number in 0.. {
        film.frame(number, people.population(), || draw(&room.floor, &before, &people))?;
        if number > 0 && people == before {
            break;
        }
        (people, before) = (round(room, &people), people);
    }
    Ok(())
}

fn draw(floor: &BitGrid, before: &BitGrid, now: &BitGrid) -> Picture {
    Picture::grid(Grid::from_fn(floor.width(), floor.height(), |seat| {
        match (before.get(seat), now.get(seat)) {
            _ if floor.get(seat) => Colour::Dark,
            (true, true) => Colour::Green,
            (false, false) => Colour::Red,
            (false, true) => Colour::Glow(5),
            (true, false) => Colour::Glow(4),
        }
    }))
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let room = parse(input).unwrap();
            for (part, answer) in [(Part::One, part1(&room)), (Part::Two, part2(&room))] {
                let (last, answer) = (last_frame(&DAY, input, part), answer.unwrap());
                assert_eq!((last.cells(Colour::Green), last.count), (answer, answer.to_string()));
            }
        });
    }
}
