//! `advent` with made-up shipped days, and a player's own 2017/01 with the fault that `FAULT` names.

use advent_puzzle::prelude::*;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Day, Part, Prepared, Rng};

const BONUS: Param<u32> = Param::new("bonus", 0, 0..=9);

/// Part 1 counts the numbers that are larger than the one before, and part 2 adds them all up.
fn shipped(input: &str) -> Result<Prepared<'_>> {
    let numbers: Vec<u32> = parse_all(lines(number), input)?;
    Ok(Prepared::new(move |part| Ok(answer(&numbers, part).to_string())))
}

fn answer(numbers: &[u32], part: Part) -> u32 {
    match part {
        Part::One => numbers.windows(2).filter(|pair| pair[1] > pair[0]).count() as u32,
        Part::Two => numbers.iter().sum::<u32>() + BONUS.get(),
    }
}

fn sample(rng: &mut Rng, _: usize) -> String {
    (0..200).map(|_| rng.u32(100..200).to_string() + "\n").collect()
}

/// Its last count is the answer to part 2.
fn frames(input: &str, _: Part, film: &mut Film) -> Result<()> {
    let numbers: Vec<u32> = parse_all(lines(number), input)?;
    (1..=numbers.len()).try_for_each(|step| {
        let sum = answer(&numbers[..step], Part::Two);
        film.frame(step as u64, sum, || Picture::squares(Colour::Dark))
    })
}

fn own(input: &str) -> Result<Prepared<'_>> {
    let numbers: Vec<u32> = parse_all(lines(number), input)?;
    let fault = std::env::var("FAULT").unwrap_or_default();
    Ok(Prepared::new(move |part| {
        let seen = match (fault.as_str(), part) {
            ("skips", Part::One) => &numbers[1..],
            ("skips-or-panics", Part::One) => &numbers[3..],
            ("skips-999", Part::One) if numbers[0] == 999 => &numbers[1..],
            ("panics", Part::Two) if numbers.iter().any(|&it| it > 150) => panic!("too heavy"),
            ("hangs", Part::Two) => loop {
                std::thread::park();
            },
            ("unsolved", Part::Two) => return Err(Error::unsolved()),
            _ => &numbers,
        };
        Ok(answer(seen, part).to_string())
    }))
}

const fn shipped_day(year: u16, day: u8) -> Day {
    Day::new(year, day, "Rises", &[]).direct(shipped).sample(sample).show(frames).params(&[&BONUS])
}

const TAUGHT: Day = shipped_day(2019, 1)
    .lesson(include_str!("../lesson.md"))
    .small(|rng| (0..4).map(|_| rng.u32(1..6).to_string() + "\n").collect());

static SHIPPED: [Day; 4] =
    [shipped_day(2017, 1), shipped_day(2017, 2), shipped_day(2018, 1), TAUGHT];
static OWN: Day = Day::new(2017, 1, "Untitled", &[]).direct(own);

fn main() -> std::process::ExitCode {
    advent_cli::private::main(&SHIPPED.each_ref(), &[&OWN])
}
