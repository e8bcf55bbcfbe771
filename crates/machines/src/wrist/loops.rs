//! Loops whose effect is known, found by comparing every instruction with a pattern.
//!
//! In a pattern, each small letter is a register of its own, and `p` is the pointer's. `K` is a
//! constant, `_` is ignored, and `@3` is the address of the pattern's fourth instruction.

use super::{Instruction, Registers};

/// Counts `q` up to `n / K`.
pub const DIVISION: &str = "seti 0 _ q,addi q 1 t,muli t K t,gtrr t n t,addr t p p,addi p 1 p,\
    seti @8 _ p,addi q 1 q,seti @0 _ p";

/// Tries every `i` and `j` up to `n`, and adds `i` to `s` when their product is `n`.
pub const DIVISOR_SUM: &str = "seti 1 _ i,seti 1 _ j,mulr i j t,eqrr t n t,addr t p p,addi p 1 p,\
    addr i s s,addi j 1 j,gtrr j n t,addr t p p,seti @1 _ p,addi i 1 i,gtrr i n t,addr t p p,\
    seti @0 _ p";

#[derive(Clone, Debug)]
enum Effect {
    Divide { dividend: usize, divisor: u64, quotient: usize },
    SumDivisors { number: usize, sum: usize, counters: [usize; 2] },
}

#[derive(Clone, Debug)]
pub struct Loop {
    /// The address of its last instruction. It leaves by the one after that.
    pub last: usize,
    /// The register of its comparisons, the last of which is true.
    flag: usize,
    effect: Effect,
}

/// What the letters of a pattern stand for.
#[derive(Clone)]
struct Bindings(Vec<(&'static str, u64)>);

impl Bindings {
    fn get(&self, letter: &str) -> Option<u64> {
        self.0.iter().find(|(bound, _)| *bound == letter).map(|&(_, value)| value)
    }

    fn register(&self, letter: &str) -> Option<usize> {
        self.get(letter).map(|register| register as usize)
    }

    fn accept(&mut self, symbol: &'static str, operand: u64, start: usize) -> bool {
        if let Some(offset) = symbol.strip_prefix('@') {
            return offset.parse().is_ok_and(|offset: u64| operand == start as u64 + offset);
        }
        if let Some(value) = symbol.parse().ok().or_else(|| self.get(symbol)) {
            return operand == value;
        }
        let is_taken = self.0.iter().any(|&(bound, value)| bound != "K" && value == operand);
        if symbol != "_" {
            self.0.push((symbol, operand));
        }
        matches!(symbol, "_" | "K") || !is_taken
    }

    /// Extends these bindings so that `code` matches `pattern`, if it can.
    fn fit(self, pattern: &'static str, code: &[Instruction], start: usize) -> Option<Self> {
        if pattern.is_empty() {
            return Some(self);
        }
        let (&Instruction { operation, a, b, c }, code) = code.split_first()?;
        let symbols = pattern.strip_prefix(operation.name())?;
        let (symbols, pattern) = symbols.split_once(',').unwrap_or((symbols, ""));
        let orders = [[a, b, c], [b, a, c]];
        let order_count = if operation.commutes() { 2 } else { 1 };
        orders.into_iter().take(order_count).find_map(|operands| {
            let mut bindings = self.clone();
            let mut pairs = symbols.split_whitespace().zip(operands);
            let fits = pairs.all(|(symbol, operand)| bindings.accept(symbol, operand, start));
            fits.then(|| bindings.fit(pattern, code, start))?
        })
    }
}

impl Loop {
    /// The known loop that begins at `start`.
    pub fn at(code: &[Instruction], start: usize, pointer: usize) -> Option<Self> {
        let fit =
            |pattern| Bindings(vec![("p", pointer as u64)]).fit(pattern, &code[start..], start);
        let (pattern, found, effect) = if let Some(found) = fit(DIVISION) {
            let divisor = found.get("K").filter(|&divisor| divisor > 0)?;
            let (dividend, quotient) = (found.register("n")?, found.register("q")?);
            (DIVISION, found, Effect::Divide { dividend, divisor, quotient })
        } else {
            let found = fit(DIVISOR_SUM)?;
            let (number, sum) = (found.register("n")?, found.register("s")?);
            let counters = [found.register("i")?, found.register("j")?];
            (DIVISOR_SUM, found, Effect::SumDivisors { number, sum, counters })
        };
        let last = start + pattern.matches(',').count();
        Some(Self { last, flag: found.register("t")?, effect })
    }

    /// Does what the loop would, and gives the steps to charge, or `None` if it would overflow.
    #[inline]
    pub fn run(&self, registers: &mut Registers) -> Option<u64> {
        registers[self.flag] = 1;
        match self.effect {
            Effect::Divide { dividend, divisor, quotient } => {
                registers[quotient] = registers[dividend] / divisor;
                (registers[quotient] * divisor).checked_add(divisor).map(|_| 1)
            }
            Effect::SumDivisors { number, sum, counters } => {
                // The loop's last product is the number's square.
                let number = u32::try_from(registers[number]).ok()?;
                registers[sum] = registers[sum].checked_add(divisor_sum(number))?;
                for counter in counters {
                    registers[counter] = u64::from(number.max(1)) + 1;
                }
                Some(u64::from(number.isqrt()) + 1)
            }
        }
    }
}

fn divisor_sum(number: u32) -> u64 {
    let small = (1..=number.isqrt()).filter(|&divisor| number.is_multiple_of(divisor));
    let pairs = small.map(|divisor| (u64::from(divisor), u64::from(number / divisor)));
    pairs.map(|(small, large)| if small == large { small } else { small + large }).sum()
}
