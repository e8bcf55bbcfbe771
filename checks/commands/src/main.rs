//! `advent` with made-up days: those of 2015 work, and those of 2016 fail in every way.

use std::hint::black_box;

use advent_puzzle::prelude::*;
use advent_puzzle::{Day, Part, Prepared};

static SUMS: Day = Day::new(2015, 1, "Sums & <Products>", &[])
    .direct(|input| {
        let numbers: Vec<u32> = parse_all(lines(number), input)?;
        Ok(Prepared::new(move |part| match part {
            Part::One => Ok(numbers.iter().sum::<u32>().to_string()),
            Part::Two => Ok(numbers.iter().product::<u32>().to_string()),
        }))
    })
    .sample(|rng, scale| format!("{}\n", rng.u8(2..)).repeat(2 * scale))
    .trim_lines(true);

static ECHO: Day = Day::new(2015, 2, "Echo", &[]).direct(|input| {
    Ok(Prepared::new(
        move |part| if part == Part::One { Ok(input.into()) } else { Err(Error::unsolved()) },
    ))
});

static HANGS: Day = Day::new(2016, 1, "Hangs", &[])
    .direct(|_| {
        loop {
            std::thread::park();
        }
    })
    .sample(|_, _| "x".into());

static OVERFLOWS_STACK: Day = Day::new(2016, 2, "Recurses", &[])
    .direct(|_| bail!("{}", descend(0)))
    .sample(|_, _| "x".into());

static PANICS: Day =
    Day::new(2016, 3, "Panics", &[]).direct(|_| panic!("out of cocoa")).sample(|_, _| "x".into());

fn descend(depth: u64) -> u64 {
    if depth == u64::MAX { 0 } else { black_box(descend(black_box(depth + 1))) }
}

fn main() -> std::process::ExitCode {
    advent_cli::main(&[&SUMS, &ECHO, &HANGS, &OVERFLOWS_STACK, &PANICS])
}
