//! The loops that the machine does in one step.
//!
//! Each function checks the start of the code and the registers, and changes nothing unless the
//! loop would end. What is left alone is run a line at a time, and so is still right.

use super::Instruction::{self, Add, Copy, Jump};
use super::Operand::{Number, Register};

type Registers = [i64; 4];

/// Does the loop that starts `code`, if there is one, and gives its length in lines.
#[inline]
pub fn skip(code: &[Instruction], registers: &mut Registers) -> Option<usize> {
    match code {
        [Add(..), Add(..), ..] => add(code, registers),
        [Copy(..), Add(..), ..] => multiply(code, registers),
        [Copy(..), Jump(..), ..] => divide(code, registers),
        _ => None,
    }
}

/// Three lines that change `total` once for each step that takes `counter` towards zero.
struct Addition {
    total: usize,
    change: i64,
    counter: usize,
    step: i64,
}

impl Addition {
    fn at(code: &[Instruction]) -> Option<Self> {
        let &[Add(Register(x), dx), Add(Register(y), dy), Jump(Register(counter), Number(-2)), ..] =
            code
        else {
            return None;
        };
        match (x == counter, y == counter) {
            (false, true) => Some(Self { total: x, change: dx, counter, step: dy }),
            (true, false) => Some(Self { total: y, change: dy, counter, step: dx }),
            _ => None,
        }
    }
}

/// How many steps of 1 or -1 first bring a counter to zero, if any do.
fn turns(counter: i64, step: i64) -> Option<i64> {
    counter.checked_mul(-step).filter(|&turns| turns > 0)
}

fn add(code: &[Instruction], registers: &mut Registers) -> Option<usize> {
    let Addition { total, change, counter, step } = Addition::at(code)?;
    registers[total] = registers[total].checked_add(change * turns(registers[counter], step)?)?;
    registers[counter] = 0;
    Some(3)
}

/// An addition whose counter is set afresh on each turn of an outer loop.
fn multiply(code: &[Instruction], registers: &mut Registers) -> Option<usize> {
    let &[Copy(factor, inner), _, _, _, Add(Register(outer), outer_step), jump, ..] = code else {
        return None;
    };
    let Addition { total, change, counter, step } = Addition::at(&code[1..])?;
    let is_loop = inner == Register(counter)
        && jump == Jump(Register(outer), Number(-5))
        && ![total, counter].contains(&outer)
        && ![total, counter, outer].map(Register).contains(&factor);
    let outer_turns = turns(registers[outer], outer_step).filter(|_| is_loop)?;
    let product = turns(factor.value(registers), step)?.checked_mul(outer_turns)?;
    registers[total] = registers[total].checked_add(change * product)?;
    (registers[counter], registers[outer]) = (0, 0);
    Some(6)
}

/// Counts a dividend down to zero, and a quotient up each time that a second counter runs out.
fn divide(code: &[Instruction], registers: &mut Registers) -> Option<usize> {
    let &[
        Copy(Number(divisor @ 1..), Register(counter)),
        Jump(Register(dividend), Number(2)),
        Jump(Number(1), Number(6)),
        first,
        second,
        jump,
        Add(Register(quotient), 1),
        Jump(Number(1), Number(-7)),
        ..,
    ] = code
    else {
        return None;
    };
    let is_loop = [first, second] == [dividend, counter].map(|down| Add(Register(down), -1))
        && jump == Jump(Register(counter), Number(-4))
        && counter != dividend
        && ![counter, dividend].contains(&quotient);
    let whole = Some(registers[dividend]).filter(|&whole| is_loop && whole >= 0)?;
    registers[quotient] = registers[quotient].checked_add(whole / divisor)?;
    (registers[dividend], registers[counter]) = (0, divisor - whole % divisor);
    Some(8)
}
