//! Green elves and red goblins, round by round. Part 2 shows the battle that the elves just win.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::battle::{Battle, POWER, Race, Round};
use crate::{clean_win, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let map = parse(input)?;
    let power = if part == Part::One { POWER } else { clean_win(&map)?.0 };
    let (mut battle, mut round) = (Battle::new(&map.0, power), Round::Fought);
    let rock = map.0.map(|&cell| if cell == b'#' { Colour::Grey } else { Colour::Dark });
    film.captions("Round", "hit point(s)");
    for step in 0.. {
        let army = |race| {
            let living =
                battle.units.iter().filter(move |unit| unit.race == race && unit.hit_points > 0);
            living.map(|unit| battle.cave.point(unit.square))
        };
        film.frame(step, battle.units.iter().map(|unit| unit.hit_points).sum::<u32>(), || {
            let picture = Picture::grid(rock.clone()).mark(Colour::Green, army(Race::Elf));
            picture.mark(Colour::Red, army(Race::Goblin))
        })?;
        if round != Round::Fought {
            break;
        }
        round = battle.round()?;
    }
    Ok(())
}
