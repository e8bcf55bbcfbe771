//! Green elves and red goblins, round by round. Part 2 shows the battle that the elves just win.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::fast::clean_win;
use crate::{Battle, MOST_SEARCHING, POWER, Race, Round, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let map = parse(input)?;
    let power = if part == Part::One { POWER } else { clean_win(&map)?.0 };
    let (mut battle, mut round) = (Battle::new(&map, power), Round::Fought);
    let mut budget = MOST_SEARCHING;
    let rock = map.0.map(|&cell| if cell == b'#' { Colour::Grey } else { Colour::Dark });
    film.captions("Round", "hit point(s)");
    for step in 0.. {
        let army = |race| battle.living(race).map(|(_, unit)| unit.at);
        film.frame(step, battle.hit_points(), || {
            let picture = Picture::grid(rock.clone()).mark(Colour::Green, army(Race::Elf));
            picture.mark(Colour::Red, army(Race::Goblin))
        })?;
        if round != Round::Fought {
            break;
        }
        round = battle.round(&mut budget)?;
    }
    Ok(())
}
