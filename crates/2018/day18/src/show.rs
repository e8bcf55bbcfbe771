//! Trees are green and lumberyards red. Part 2 goes once round the cycle and then to its end.

use advent_automata::cycle;
use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::fast::minute_later;
use crate::{FEW_MINUTES, Land, MANY_MINUTES, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mut land = parse(input)?;
    film.captions("Minute", "in resources");
    if part == Part::One {
        return watch(&mut land, FEW_MINUTES, film);
    }
    let cycle = cycle::find(land.clone(), land.trees.step_limit(), minute_later)?;
    let minutes = cycle.start + cycle.period;
    watch(&mut land, minutes, film)?;
    for _ in 0..(MANY_MINUTES - minutes) % cycle.period {
        land = minute_later(&land);
    }
    offer(&land, MANY_MINUTES, film)
}

fn watch(land: &mut Land, minutes: u64, film: &mut Film) -> Result<()> {
    offer(land, 0, film)?;
    (1..=minutes).try_for_each(|minute| {
        *land = minute_later(land);
        offer(land, minute, film)
    })
}

fn offer(Land { trees, yards }: &Land, minute: u64, film: &mut Film) -> Result<()> {
    let colour = |acre| match (trees.get(acre), yards.get(acre)) {
        (true, _) => Colour::Green,
        (_, true) => Colour::Red,
        _ => Colour::Dark,
    };
    film.frame(minute, trees.population() as u64 * yards.population() as u64, || {
        Picture::grid(Grid::from_fn(trees.width(), trees.height(), colour))
    })
}

#[cfg(test)]
mod tests {
    use advent_puzzle::testing::{for_samples, last_frame};

    use super::*;
    use crate::{DAY, part1, part2};

    #[test]
    fn the_last_frame_shows_the_answer() {
        for_samples(&DAY, 1, |input| {
            let land = parse(input).unwrap();
            for (part, answer) in [(Part::One, part1(&land)), (Part::Two, part2(&land))] {
                let (last, answer) = (last_frame(&DAY, input, part), answer.unwrap());
                assert_eq!((last.cells(Colour::Green) * last.cells(Colour::Red)) as u64, answer);
                assert_eq!(last.count, answer.to_string());
            }
        });
    }
}
