//! The one pair of loops that is sped up.

use advent_algo::Budget;
use advent_machines::duet::{self, Instruction, Machine, Operand, Register};
use advent_puzzle::Result;
use itertools::Itertools;

use crate::OPCODES;

/// For each `x` from its value up to `n - 1`, and each `y` from 2 up to `n - 1`, this clears the
/// flag `p` if `x * y` is `n`. `t` is scratch.
pub const LOOPS: &str = "\
set y 2
set t x
mul t y
sub t n
jnz t 2
set p 0
sub y -1
set t y
sub t n
jnz t -8
sub x -1
set t x
sub t n
jnz t -13";
const ROLES: [char; 5] = ['x', 'y', 'n', 'p', 't'];

/// A copy of [`LOOPS`] in a program.
pub struct FactorSearch {
    /// The register in each of the [`ROLES`].
    registers: [Register; 5],
    length: usize,
}

impl FactorSearch {
    /// For each instruction, the search that begins there.
    pub fn find_all(program: &[Instruction]) -> Result<Vec<Option<Self>>> {
        let pattern = duet::parse(LOOPS, &OPCODES)?;
        Ok((0..program.len()).map(|start| Self::recognise(&pattern, &program[start..])).collect())
    }

    fn recognise(pattern: &[Instruction], code: &[Instruction]) -> Option<Self> {
        let mut cast = [None; ROLES.len()];
        let mut fits = |operands| match operands {
            (Operand::Register(role), Operand::Register(found)) => {
                let role = ROLES.iter().position(|&letter| Register::named(letter) == role);
                role.is_some_and(|role| *cast[role].get_or_insert(found) == found)
            }
            (wanted, found) => wanted == found,
        };
        let is_copy = pattern.iter().zip(code.get(..pattern.len())?).all(|(wanted, found)| {
            let mut operands = wanted.operands().into_iter().zip(found.operands());
            wanted.opcode() == found.opcode() && operands.all(&mut fits)
        });
        let registers: [_; 5] = cast.into_iter().flatten().collect_array()?;
        (is_copy && registers.iter().all_unique())
            .then_some(Self { registers, length: pattern.len() })
    }

    /// Takes a machine from the start of the loops to their end, and says how many multiplications
    /// they would make. It does nothing if they would never end.
    pub fn skip(&self, machine: &mut Machine, steps: &mut Budget) -> Result<Option<u128>> {
        let [outer, inner, target, flag, scratch] = self.registers;
        let (first, number) = (machine[outer], machine[target]);
        if number <= first.max(2) {
            return Ok(None);
        }
        // The largest `x` that can match goes with the smallest factor.
        let factor = smallest_factor(number as u64, steps)? as i64;
        if factor < number && number / factor >= first {
            machine[flag] = 0;
        }
        (machine[outer], machine[inner], machine[scratch]) = (number, number, 0);
        machine.place += self.length;
        Ok(Some(u128::from(number.abs_diff(first)) * (number as u128 - 2)))
    }
}

fn smallest_factor(number: u64, steps: &mut Budget) -> Result<u64> {
    if number.is_multiple_of(2) {
        return Ok(2);
    }
    let mut factor = 3;
    while factor * factor <= number {
        if number.is_multiple_of(factor) {
            return Ok(factor);
        }
        steps.spend(1)?;
        factor += 2;
    }
    Ok(number)
}
