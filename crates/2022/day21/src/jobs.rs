//! Reading the monkeys' jobs, and putting them in an order in which they can be done.

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::cut;
use nom::sequence::{delimited, separated_pair};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{Job, Operator, Riddle};

const UNPLACED: usize = usize::MAX;
/// In bytes, and on the short side.
const USUAL_LINE: usize = 12;

#[derive(Clone, Copy)]
enum Written<'a> {
    Number(i64),
    Combine(Operator, [&'a str; 2]),
}

enum Task {
    /// Look up whom this monkey hears.
    Visit(usize),
    /// Give it the next place, now that those have theirs.
    Place(usize, Operator, [usize; 2]),
}

fn monkey(input: &str) -> Parsed<'_, (&str, Written<'_>)> {
    let sign = one_byte("`+`, `-`, `*` or `/`", |byte| match byte {
        b'+' => Some(Operator::Add),
        b'-' => Some(Operator::Subtract),
        b'*' => Some(Operator::Multiply),
        b'/' => Some(Operator::Divide),
        _ => None,
    });
    let combine = (word, cut((delimited(literal(" "), sign, literal(" ")), word)))
        .map(|(left, (operator, right))| Written::Combine(operator, [left, right]));
    separated_pair(word, literal(": "), alt((combine, number.map(Written::Number)))).parse(input)
}

pub fn read(input: &str) -> Result<Riddle> {
    let mut monkeys = Vec::with_capacity(input.len() / USUAL_LINE);
    parse_all(for_each_line(monkey, |monkey| monkeys.push(monkey)), input)?;
    let fault = |name, what| Error::new(format!("`{name:.40}` {what}")).at_fragment(input, name);
    let mut indices = FxHashMap::with_capacity_and_hasher(monkeys.len(), FxBuildHasher);
    for (index, &(name, _)) in monkeys.iter().enumerate() {
        if indices.insert(name, index).is_some() {
            return Err(fault(name, "has a second job"));
        }
    }
    let find = |name| indices.get(name).copied().ok_or_else(|| fault(name, "has no job"));

    let (mut jobs, mut lines) =
        (Vec::with_capacity(monkeys.len()), Vec::with_capacity(monkeys.len()));
    let (mut places, mut is_seen) = (vec![UNPLACED; monkeys.len()], vec![false; monkeys.len()]);
    // A stack of our own, since a chain of monkeys may be any length.
    let mut tasks = vec![Task::Visit(find("root")?)];
    while let Some(task) = tasks.pop() {
        let (index, job) = match task {
            Task::Place(index, operator, heard) => {
                (index, Job::Combine(operator, heard.map(|other| places[other])))
            }
            Task::Visit(index) if places[index] != UNPLACED => continue,
            Task::Visit(index) => match monkeys[index] {
                (_, Written::Number(number)) => (index, Job::Number(number)),
                (name, _) if is_seen[index] => return Err(fault(name, "waits for its own number")),
                (_, Written::Combine(operator, [left, right])) => {
                    let heard = [find(left)?, find(right)?];
                    is_seen[index] = true;
                    tasks.extend([
                        Task::Place(index, operator, heard),
                        Task::Visit(heard[0]),
                        Task::Visit(heard[1]),
                    ]);
                    continue;
                }
            },
        };
        places[index] = jobs.len();
        jobs.push(job);
        lines.push(index + 1);
    }
    let human = indices.get("humn").map(|&index| places[index]).filter(|&place| place != UNPLACED);
    Ok(Riddle { jobs, lines, human })
}
