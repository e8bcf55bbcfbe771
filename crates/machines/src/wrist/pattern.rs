//! Comparing code with a pattern, instruction by instruction.
//!
//! In a pattern, each small letter is a register of its own, and `p` is the pointer's. A capital is
//! a constant, `_` is ignored, and `@3` is the address of the pattern's fourth instruction. A jump
//! is written `seti @3 _ p`, and also matches an `addi` on the pointer that does the same.

use super::{Instruction, Operation};

/// What the letters of a pattern stand for.
#[derive(Clone)]
pub struct Bindings(Vec<(&'static str, u64)>);

impl Bindings {
    /// The bindings under which the code at `start` is `pattern`, if there are any.
    pub fn find(
        pattern: &'static str,
        code: &[Instruction],
        start: usize,
        pointer: usize,
    ) -> Option<Self> {
        Self(vec![("p", pointer as u64)]).fit(pattern, code, start, start)
    }

    pub fn get(&self, letter: &str) -> Option<u64> {
        self.0.iter().find(|(bound, _)| *bound == letter).map(|&(_, value)| value)
    }

    pub fn register(&self, letter: &str) -> Option<usize> {
        self.get(letter).map(|register| register as usize)
    }

    fn accept(&mut self, symbol: &'static str, operand: u64, start: usize) -> bool {
        if let Some(offset) = symbol.strip_prefix('@') {
            let address = offset.parse().ok().and_then(|offset| start.checked_add_signed(offset));
            return address.is_some_and(|address| operand == address as u64);
        }
        if let Some(value) = symbol.parse().ok().or_else(|| self.get(symbol)) {
            return operand == value;
        }
        let is_register = |letter: &str| letter.starts_with(char::is_lowercase);
        let is_taken = self.0.iter().any(|&(bound, value)| is_register(bound) && value == operand);
        if symbol != "_" {
            self.0.push((symbol, operand));
        }
        !(is_register(symbol) && is_taken)
    }

    /// Extends these bindings so that the code from `address` on matches `pattern`, if it can.
    fn fit(
        self,
        pattern: &'static str,
        code: &[Instruction],
        start: usize,
        address: usize,
    ) -> Option<Self> {
        if pattern.is_empty() {
            return Some(self);
        }
        let Instruction { mut operation, mut a, b, c } = *code.get(address)?;
        if operation.name() == "addi" && a == c && Some(c) == self.get("p") {
            (operation, a) = (Operation::named("seti")?, b.checked_add(address as u64)?);
        }
        let symbols = pattern.strip_prefix(operation.name())?;
        let (symbols, pattern) = symbols.split_once(',').unwrap_or((symbols, ""));
        let orders = [[a, b, c], [b, a, c]];
        let order_count = if operation.commutes() { 2 } else { 1 };
        orders.into_iter().take(order_count).find_map(|operands| {
            let mut bindings = self.clone();
            let mut pairs = symbols.split_whitespace().zip(operands);
            let fits = pairs.all(|(symbol, operand)| bindings.accept(symbol, operand, start));
            fits.then(|| bindings.fit(pattern, code, start, address + 1))?
        })
    }
}
