//! # [Custom Customs](https://adventofcode.com/2020/day/6)
//!
//! Each line lists the questions, `a` to `z`, to which one person said yes, and each paragraph is a
//! group. With a bit for each question, OR gives those that anyone in a group said yes to, and AND
//! those that everyone did.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// A group's answers, with a bit for each question.
pub struct Group {
    anyone: u32,
    everyone: u32,
}

#[inline(always)]
fn person(input: &str) -> Parsed<'_, u32> {
    let mut answers = 0;
    let letters = input.bytes().take_while(u8::is_ascii_lowercase);
    match letters.inspect(|letter| answers |= 1 << (letter % 32)).count() {
        0 => one_byte("a lower-case letter", |_| None).parse(input),
        length => Ok((&input[length..], answers)),
    }
}

fn group(input: &str) -> Parsed<'_, Group> {
    let mut group = Group { anyone: 0, everyone: !0 };
    let join = |answers| {
        group.anyone |= answers;
        group.everyone &= answers;
    };
    let (rest, ()) = for_each_line(person, join).parse(input)?;
    Ok((rest, group))
}

/// Reads one person a line, with a blank line between groups.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Vec<Group>> {
    parse_all(paragraphs(group), input)
}

/// The questions that anyone in a group said yes to, summed over the groups.
#[aoc(day6, part1)]
pub fn part1(groups: &[Group]) -> usize {
    groups.iter().map(|group| group.anyone.count_ones() as usize).sum()
}

/// The questions that everyone in a group said yes to, summed over the groups.
#[aoc(day6, part2)]
pub fn part2(groups: &[Group]) -> usize {
    groups.iter().map(|group| group.everyone.count_ones() as usize).sum()
}

day! {
    year: 2020,
    day: 6,
    title: "Custom Customs",
    direct: parse => [part1, part2],
    solvers: [day6_part1, day6_part2],
    sample: sample::generate,
    trim_lines: true,
}
