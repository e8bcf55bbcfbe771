//! # [Day {{day}}](https://adventofcode.com/{{year}}/day/{{day}})

use advent_puzzle::prelude::*;
use nom::character::complete::not_line_ending;
use nom::multi::separated_list1;

/// Reads the lines as they are. `lines(number)`, say, would read a number from each.
#[aoc_generator(day{{day}})]
pub fn parse(input: &str) -> Result<Vec<String>> {
    parse_all(separated_list1(literal("\n"), not_line_ending.map(String::from)), input)
}

/// The answer to part 1.
#[aoc(day{{day}}, part1)]
pub fn part1(_lines: &[String]) -> Result<i64> {
    Err(Error::unsolved())
}

/// The answer to part 2.
#[aoc(day{{day}}, part2)]
pub fn part2(_lines: &[String]) -> Result<i64> {
    Err(Error::unsolved())
}

day! {
    year: {{year}},
    day: {{day}},
    title: {{title}},
    direct: parse => [part1, part2],
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = "";

    #[test]
    #[ignore = "fill in the example and its answers"]
    fn example() {
        let parsed = parse(EXAMPLE).unwrap();
        assert_eq!(part1(&parsed), Ok(0));
        assert_eq!(part2(&parsed), Ok(0));
    }
}
