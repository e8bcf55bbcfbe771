//! The rules, laid end to end in one list.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::{Rules, Term};

/// A rule's index. The numbers in the input may have gaps, and these have none.
pub type Rule = usize;

/// Rule 0.
pub const START: Rule = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Letter(u8),
    Use(Rule),
    /// Closes an alternative of this rule. No alternative is empty.
    End(Rule),
}

pub struct Grammar {
    pub symbols: Vec<Symbol>,
    /// Where each rule's alternatives are in `symbols`.
    pub bodies: Vec<Range<usize>>,
    rules: FxHashMap<u32, Rule>,
}

impl Grammar {
    pub fn new(rules: &Rules) -> Self {
        let others = rules.keys().copied().filter(|&number| number != 0);
        let numbers: Vec<u32> = std::iter::once(0).chain(others).collect();
        let indexes: FxHashMap<u32, Rule> = numbers.iter().copied().zip(START..).collect();
        let (mut symbols, mut bodies) = (Vec::new(), Vec::new());
        for (rule, number) in numbers.iter().enumerate() {
            let start = symbols.len();
            for sequence in &rules[number] {
                symbols.extend(sequence.iter().map(|&term| match term {
                    Term::Letter(letter) => Symbol::Letter(letter),
                    Term::Rule(used) => Symbol::Use(indexes[&used]),
                }));
                symbols.push(Symbol::End(rule));
            }
            bodies.push(start..symbols.len());
        }
        Self { symbols, bodies, rules: indexes }
    }

    pub fn find(&self, number: u32) -> Option<Rule> {
        self.rules.get(&number).copied()
    }

    pub fn body(&self, rule: Rule) -> &[Symbol] {
        &self.symbols[self.bodies[rule].clone()]
    }

    /// Whether rule 0 can be expanded until only letters are left.
    pub fn can_terminate(&self) -> bool {
        // Each alternative's rule, and how many of the rules that it uses are not yet known to end.
        let (mut alternatives, mut doubts) = (Vec::new(), 0_usize);
        let mut users = vec![Vec::new(); self.bodies.len()];
        let mut ending = Vec::new();
        for &symbol in (0..self.bodies.len()).flat_map(|rule| self.body(rule)) {
            match symbol {
                Symbol::Letter(_) => {}
                Symbol::Use(rule) => {
                    users[rule].push(alternatives.len());
                    doubts += 1;
                }
                Symbol::End(rule) => {
                    ending.extend((doubts == 0).then_some(rule));
                    alternatives.push((rule, std::mem::take(&mut doubts)));
                }
            }
        }
        while let Some(rule) = ending.pop() {
            if rule == START {
                return true;
            }
            for user in std::mem::take(&mut users[rule]) {
                let (rule, doubts) = &mut alternatives[user];
                *doubts -= 1;
                ending.extend((*doubts == 0).then_some(*rule));
            }
        }
        false
    }
}
