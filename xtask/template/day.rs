//! # [Day {{day}}](https://adventofcode.com/{{year}}/day/{{day}})

use advent_puzzle::prelude::*;

/// What `parse` makes of the input. Change it here, and the parts follow. It may borrow, as `'a`.
type Parsed<'a> = Vec<&'a str>;

/// `parse_all(lines(number), input)`, say, would read a number from each line.
#[aoc_generator(day{{day}})]
fn parse(input: &str) -> Result<Parsed<'_>> {
    Ok(input.lines().collect())
}

#[aoc(day{{day}}, part1)]
fn part1(_lines: &Parsed) -> Result<i64> {
    Err(Error::unsolved())
}
{{if_part2}}
#[aoc(day{{day}}, part2)]
fn part2(_lines: &Parsed) -> Result<i64> {
    Err(Error::unsolved())
}
{{end}}
day! {
    year: {{year}},
    day: {{day}},
    title: {{title}},
    direct: parse => [part1{{if_part2}}, part2{{end}}],
}

#[cfg(test)]
mod tests {
    use advent_puzzle::Part;

    const EXAMPLE: &str = "";

    #[test]
    #[ignore = "fill in the example and its answers"]
    fn example() {
        let parsed = super::DAY.prepare(EXAMPLE).unwrap().unwrap();
        assert_eq!(parsed.solve(Part::One).unwrap(), "0");{{if_part2}}
        assert_eq!(parsed.solve(Part::Two).unwrap(), "0");{{end}}
    }
}
