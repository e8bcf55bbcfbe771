//! Loops whose effect is known, found by comparing every instruction with a pattern.

use super::pattern::Bindings;
use super::{Instruction, Registers};

/// Counts `q` up to `n / K`.
pub const DIVISION: &str = "seti 0 _ q,addi q 1 t,muli t K t,gtrr t n t,addr t p p,seti @6 _ p,\
    seti @8 _ p,addi q 1 q,seti @0 _ p";

/// Tries every `i` and `j` up to `n`, and adds `i` to `s` when their product is `n`.
pub const DIVISOR_SUM: &str = "seti 1 _ i,seti 1 _ j,mulr i j t,eqrr t n t,addr t p p,seti @6 _ p,\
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

impl Loop {
    /// The known loop that begins at `start`.
    pub fn at(code: &[Instruction], start: usize, pointer: usize) -> Option<Self> {
        let fit = |pattern| Bindings::find(pattern, code, start, pointer);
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
