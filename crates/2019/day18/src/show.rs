//! White robots leave blue trails. Keys are gold, and doors turn from red to green when unlocked.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{fast, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let vault = parse(input)?;
    let vault = if part == Part::One { vault } else { vault.quartered()? };
    let (plan, mut robots, mut map) = (fast::shortest(&vault.0)?, vault.robots(), vault.0);
    let mut colours = map.map(|tile| match tile {
        b'#' => Colour::Grey,
        b'@' => Colour::Blue,
        b'a'..=b'z' => Colour::Gold,
        b'A'..=b'Z' => Colour::Red,
        _ => Colour::Dark,
    });
    film.captions("Step", "key(s)");
    film.frame(0, 0, || Picture::grid(colours.clone()).mark(Colour::White, robots.clone()))?;
    let mut step = 0;
    for (held, [from, to]) in plan.trips.into_iter().enumerate() {
        let key = map[to];
        let is_open = |_: &u8, &tile: &u8| b".@".contains(&tile) || tile == key;
        let path = map.shortest_path(from, to, Point::neighbours4, is_open);
        let path = path.ok_or("a key is out of reach")?.points;
        for (&last, &place) in path.iter().zip(&path[1..]) {
            if let Some(robot) = robots.iter_mut().find(|robot| **robot == last) {
                *robot = place;
            }
            step += 1;
            if colours[place] == Colour::Dark {
                colours[place] = Colour::Blue;
            }
            if place == to {
                for at in map.find_all(|tile| tile.eq_ignore_ascii_case(&key)).collect::<Vec<_>>() {
                    (map[at], colours[at]) =
                        (b'.', if at == to { Colour::Gold } else { Colour::Green });
                }
            }
            let draw = || Picture::grid(colours.clone()).mark(Colour::White, robots.clone());
            film.frame(step, held + usize::from(place == to), draw)?;
        }
    }
    Ok(())
}
