//! Earley's recogniser, for any grammar.
//!
//! It reads a message once, holding every alternative that could be under way. Each is held only
//! once for each place where it began, so left recursion ends and ambiguity stays polynomial.

use advent_algo::Budget;
use advent_puzzle::{Result, ensure};
use rustc_hash::FxHashSet;

use super::grammar::{Grammar, Rule, START, Symbol};
use crate::MOST_STEPS;

/// Clearing a set takes as long as its capacity, so a large one is given back.
const KEPT_CAPACITY: usize = 1024;

/// An alternative under way: its next symbol, and how many letters came before it began.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Item {
    symbol: u32,
    origin: u32,
}

impl Item {
    fn advanced(self) -> Self {
        Self { symbol: self.symbol + 1, ..self }
    }
}

struct Recogniser<'a> {
    grammar: &'a Grammar,
    /// For all messages together.
    budget: Budget,
    /// Counts places across all messages, so that `begun_at` never needs clearing.
    clock: usize,
    /// When each rule's alternatives were last begun.
    begun_at: Vec<usize>,
}

/// How many of `messages` match rule 0.
pub fn count(grammar: &Grammar, messages: &[String]) -> Result<usize> {
    ensure!(grammar.can_terminate(), "rule 0 can never terminate: it always leads into a loop");
    let begun_at = vec![0; grammar.bodies.len()];
    let mut recogniser =
        Recogniser { grammar, budget: Budget::new(MOST_STEPS), clock: 0, begun_at };
    messages.iter().map(|message| recogniser.matches(message.as_bytes()).map(usize::from)).sum()
}

impl Recogniser<'_> {
    fn matches(&mut self, message: &[u8]) -> Result<bool> {
        // The items that wait for a rule to end, by the place where they wait and then by rule.
        let (mut waiting, mut waiting_from) = (Vec::<(u32, Item)>::new(), vec![0]);
        let (mut items, mut next_items) = (Vec::new(), Vec::new());
        let mut resumed = FxHashSet::default();
        for place in 0..=message.len() {
            self.clock += 1;
            if place == 0 {
                self.begin(START, 0, &mut items)?;
            }
            while let Some(item) = items.pop() {
                self.budget.spend(1)?;
                match self.grammar.symbols[item.symbol as usize] {
                    Symbol::Letter(letter) if message.get(place) == Some(&letter) => {
                        next_items.push(item.advanced());
                    }
                    Symbol::Letter(_) => {}
                    Symbol::Use(rule) => {
                        waiting.push((rule as u32, item));
                        self.begin(rule, place, &mut items)?;
                    }
                    Symbol::End(START) if item.origin == 0 && place == message.len() => {
                        return Ok(true);
                    }
                    Symbol::End(rule) => {
                        // No alternative is empty, so it began at an earlier, finished place.
                        let origin = item.origin as usize;
                        let there = &waiting[waiting_from[origin]..waiting_from[origin + 1]];
                        let first = there.partition_point(|&(wanted, _)| wanted < rule as u32);
                        for (_, user) in
                            there[first..].iter().take_while(|(wanted, _)| *wanted == rule as u32)
                        {
                            self.budget.spend(1)?;
                            items.extend(resumed.insert(*user).then(|| user.advanced()));
                        }
                    }
                }
            }
            if next_items.is_empty() {
                break;
            }
            waiting[waiting_from[place]..].sort_unstable_by_key(|&(rule, _)| rule);
            waiting_from.push(waiting.len());
            std::mem::swap(&mut items, &mut next_items);
            resumed.clear();
            resumed.shrink_to(KEPT_CAPACITY);
        }
        Ok(false)
    }

    fn begin(&mut self, rule: Rule, place: usize, items: &mut Vec<Item>) -> Result<()> {
        if std::mem::replace(&mut self.begun_at[rule], self.clock) == self.clock {
            return Ok(());
        }
        let mut symbol = self.grammar.bodies[rule].start;
        for alternative in
            self.grammar.body(rule).split_inclusive(|&next| next == Symbol::End(rule))
        {
            items.push(Item { symbol: symbol as u32, origin: place as u32 });
            symbol += alternative.len();
            self.budget.spend(alternative.len() as u64)?;
        }
        Ok(())
    }
}
