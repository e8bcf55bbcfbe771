//! Numbered rules, and their parser.

use std::ops::Range;

use advent_puzzle::prelude::*;
use rustc_hash::FxHashMap;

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

#[derive(Clone, Default)]
pub struct Grammar {
    pub symbols: Vec<Symbol>,
    /// Where each rule's alternatives are in `symbols`.
    pub bodies: Vec<Range<usize>>,
    rules: FxHashMap<u32, Rule>,
}

impl Grammar {
    pub fn find(&self, number: u32) -> Option<Rule> {
        self.rules.get(&number).copied()
    }

    pub fn body(&self, rule: Rule) -> &[Symbol] {
        &self.symbols[self.bodies[rule].clone()]
    }

    pub fn redefine(&mut self, rule: Rule, alternatives: &[&[Rule]]) {
        let start = self.symbols.len();
        for alternative in alternatives {
            self.symbols.extend(alternative.iter().copied().map(Symbol::Use));
            self.symbols.push(Symbol::End(rule));
        }
        self.bodies[rule] = start..self.symbols.len();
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

/// A grammar in the making, with each rule's number and where it was first named.
struct Reader<'a> {
    grammar: Grammar,
    mentions: Vec<(u32, &'a str)>,
}

impl<'a> Reader<'a> {
    fn rule(&mut self, number: u32, at: &'a str) -> Rule {
        *self.grammar.rules.entry(number).or_insert_with(|| {
            self.grammar.bodies.push(0..0);
            self.mentions.push((number, at));
            self.mentions.len() - 1
        })
    }

    fn symbol(&mut self, input: &'a str) -> Parsed<'a, Symbol> {
        if let Some(quoted) = input.strip_prefix('"') {
            let letter = one_byte("a letter", |byte| byte.is_ascii_alphabetic().then_some(byte));
            let (rest, (letter, _)) = (letter, literal("\"")).parse(quoted)?;
            return Ok((rest, Symbol::Letter(letter)));
        }
        let (rest, number) = context("a rule's number or a quoted letter", number).parse(input)?;
        Ok((rest, Symbol::Use(self.rule(number, input))))
    }

    fn line(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let (mut rest, (number, _)) = (number, literal(": ")).parse(input)?;
        let (rule, start) = (self.rule(number, input), self.grammar.symbols.len());
        if !self.grammar.bodies[rule].is_empty() {
            return Err(reject(input, format!("rule {number} is defined twice")));
        }
        loop {
            let (after, symbol) = self.symbol(rest)?;
            self.grammar.symbols.push(symbol);
            if let Some(next) = after.strip_prefix(" | ") {
                self.grammar.symbols.push(Symbol::End(rule));
                rest = next;
            } else if let Some(next) = after.strip_prefix(' ') {
                rest = next;
            } else {
                self.grammar.symbols.push(Symbol::End(rule));
                self.grammar.bodies[rule] = start..self.grammar.symbols.len();
                return Ok((after, ()));
            }
        }
    }
}

/// One rule a line. Rule 0 and every rule that is used must be among them.
pub fn grammar(input: &str) -> Parsed<'_, Grammar> {
    let mut reader = Reader { grammar: Grammar::default(), mentions: Vec::new() };
    reader.rule(0, input);
    let (rest, ()) = for_each_line(|line| reader.line(line), drop).parse(input)?;
    if let Some(undefined) = reader.grammar.bodies.iter().position(Range::is_empty) {
        let (number, at) = reader.mentions[undefined];
        return Err(reject(at, format!("rule {number} is never defined")));
    }
    Ok((rest, reader.grammar))
}
