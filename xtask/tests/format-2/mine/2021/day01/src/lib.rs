//! # [Day 1](https://adventofcode.com/2021/day/1)

use advent_puzzle::prelude::*;

const LEAST: Param<i64> = Param::new("least", 1, 1..=9);

/// What `parse` makes of the input. Change it here, and the parts follow. It may borrow, as `'a`.
type Parsed<'a> = Vec<i64>;

/// `parse_all(lines(number), input)`, say, would read a number from each line.
#[aoc_generator(day1)]
fn parse(input: &str) -> Result<Parsed<'_>> {
    parse_all(lines(number), input)
}

#[aoc(day1, part1)]
fn part1(heights: &Parsed) -> usize {
    heights.windows(2).filter(|step| step[1] - step[0] >= LEAST.get()).count()
}

#[aoc(day1, part2)]
fn part2(_lines: &Parsed) -> Result<i64> {
    Err(Error::unsolved())
}

day! {
    year: 2021,
    day: 1,
    title: "Counting Stairs",
    params: &[&LEAST],
    direct: parse => [part1, part2],
}

#[cfg(test)]
mod tests {
    use advent_puzzle::Part;

    const EXAMPLE: &str = "";

    #[test]
    #[ignore = "fill in the example and its answers"]
    fn example() {
        let parsed = super::DAY.prepare(EXAMPLE).unwrap().unwrap();
        assert_eq!(parsed.solve(Part::One).unwrap(), "0");
        assert_eq!(parsed.solve(Part::Two).unwrap(), "0");
    }
}
