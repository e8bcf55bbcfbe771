//! Reads the workflows, and links their rules.

use advent_puzzle::prelude::*;
use nom::combinator::{cut, opt};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};
use rustc_hash::FxHashMap;

use crate::{Rule, System, Target};

struct Workflow<'a> {
    name: &'a str,
    tests: Vec<Test<'a>>,
    otherwise: &'a str,
}

struct Test<'a> {
    category: usize,
    is_less: bool,
    value: u32,
    then: &'a str,
}

fn test(input: &str) -> Parsed<'_, Test<'_>> {
    let category = one_byte("a category", |byte| b"xmas".iter().position(|&name| name == byte));
    let sign = one_byte("`<` or `>`", |byte| matches!(byte, b'<' | b'>').then_some(byte == b'<'));
    let (rest, (category, is_less, (value, _, then, _))) =
        (category, sign, cut((number, literal(":"), word, literal(",")))).parse(input)?;
    Ok((rest, Test { category, is_less, value, then }))
}

fn workflow(input: &str) -> Parsed<'_, Workflow<'_>> {
    let rules = delimited(literal("{"), (many0(test), word), literal("}"));
    (word, rules).map(|(name, (tests, otherwise))| Workflow { name, tests, otherwise }).parse(input)
}

fn part(input: &str) -> Parsed<'_, [u32; 4]> {
    let rating = |label| preceded(literal(label), number);
    let ratings = (rating("{x="), rating(",m="), rating(",a="), rating(",s="));
    (ratings, literal("}")).map(|(ratings, _)| <[u32; 4]>::from(ratings)).parse(input)
}

pub fn system(input: &str) -> Result<System> {
    let (workflows, parts) =
        parse_all((lines(workflow), opt(preceded(literal("\n\n"), cut(lines(part))))), input)?;
    let fault = |name, problem| Error::new(format!("`{name}` {problem}")).at_fragment(input, name);
    let mut targets = FxHashMap::from_iter([("A", Target::Accept), ("R", Target::Reject)]);
    targets.reserve(workflows.len());
    let mut count = 0;
    for workflow in &workflows {
        if targets.insert(workflow.name, Target::Rule(count)).is_some() {
            return Err(fault(workflow.name, "already has a meaning"));
        }
        count += workflow.tests.len().max(1);
    }
    let find = |name| targets.get(name).copied().ok_or_else(|| fault(name, "is not a workflow"));
    let mut rules = Vec::with_capacity(count);
    for Workflow { tests, otherwise, .. } in &workflows {
        let otherwise = find(otherwise)?;
        for (index, &Test { category, is_less, value, then }) in tests.iter().enumerate() {
            let next =
                if index + 1 < tests.len() { Target::Rule(rules.len() + 1) } else { otherwise };
            let then = find(then)?;
            let targets = if is_less { [then, next] } else { [next, then] };
            rules.push(Rule {
                category,
                threshold: u64::from(value) + u64::from(!is_less),
                targets,
            });
        }
        if tests.is_empty() {
            rules.push(Rule { category: 0, threshold: 0, targets: [otherwise; 2] });
        }
    }
    let first = *targets.get("in").ok_or("there is no workflow `in`")?;
    Ok(System { rules, first, parts: parts.unwrap_or_default() })
}
