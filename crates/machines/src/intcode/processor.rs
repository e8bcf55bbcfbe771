//! The inner loop.
//!
//! Each form of opcode is compiled to a function of its own, so no mode is tested at run time. Each
//! ends by calling the next one's, which an optimiser turns into a jump. Nothing is decoded ahead,
//! because programs index arrays by rewriting their own operands.

use std::collections::VecDeque;
use std::hint::cold_path;

use super::forms::{FORM_OF_OPCODE, FORMS, IMMEDIATE, POSITION};

/// The cells of the widest instruction and the next opcode, so that one check covers them all.
const WINDOW: usize = 5;

/// The most calls in a chain. It bounds the stack where they do not become jumps.
const BURST: u64 = 256;

#[derive(Clone, Copy, Debug)]
pub struct Registers {
    pub at: usize,
    /// Never `i64::MIN`, so a relative address that wraps round is still outside the memory.
    pub base: i64,
    pub steps_left: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Ports {
    pub input: VecDeque<i64>,
    pub output: Vec<i64>,
    pub most_outputs: usize,
    /// A value whose printing stops the processor too.
    pub last_output: Option<i64>,
}

/// But for `Printed`, the instruction that stops the processor has had no effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Printed,
    NeedsInput,
    Halted,
    /// An address that the memory does not reach.
    Beyond(usize),
    Overflow,
    BadOpcode,
    OutOfSteps,
}

#[inline]
pub fn run(memory: &mut [i64], registers: &mut Registers, ports: &mut Ports) -> Stop {
    let mut outside = Outside { registers, ports, stop: Stop::Halted };
    loop {
        let Registers { at, base, steps_left } = *outside.registers;
        let burst = steps_left.min(BURST);
        dispatch(memory, at as u32, base, burst, &mut outside);
        outside.registers.steps_left += steps_left - burst;
        if !matches!(outside.stop, Stop::OutOfSteps) || outside.registers.steps_left == 0 {
            return outside.stop;
        }
    }
}

/// What is seldom needed. The rest is passed from call to call in the real processor's registers.
struct Outside<'a> {
    registers: &'a mut Registers,
    ports: &'a mut Ports,
    /// It is not returned, as a call with a result to pass on does not become a jump.
    stop: Stop,
}

impl Outside<'_> {
    #[inline(always)]
    fn stop(&mut self, stop: Stop, at: u32, base: i64, steps_left: u64) {
        cold_path();
        *self.registers = Registers { at: at as usize, base, steps_left };
        self.stop = stop;
    }
}

type Handler = fn(&mut [i64], u32, i64, u64, &mut Outside);

/// There is one for every byte, so that a look-up needs no check.
static HANDLERS: [Handler; 256] = {
    let mut handlers: [Handler; 256] =
        [|_, at, base, steps, outside| outside.stop(Stop::BadOpcode, at, base, steps); _];
    macro_rules! fill {
        ($($form:literal)*) => { $(handlers[$form] = handle::<$form>;)* };
    }
    fill!(
        0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33
        34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64
        65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95
        96 97 98 99
    );
    handlers
};

#[inline(always)]
fn dispatch(memory: &mut [i64], at: u32, base: i64, steps: u64, outside: &mut Outside) {
    let Some(&opcode) = memory.get(at as usize) else {
        return outside.stop(Stop::Beyond(at as usize), at, base, steps);
    };
    let Some(&form) = FORM_OF_OPCODE.get(opcode as usize) else {
        return outside.stop(Stop::BadOpcode, at, base, steps);
    };
    HANDLERS[usize::from(form)](memory, at, base, steps, outside);
}

fn handle<const FORM: usize>(
    memory: &mut [i64],
    at: u32,
    mut base: i64,
    steps: u64,
    outside: &mut Outside,
) {
    let Some(steps_left) = steps.checked_sub(1) else {
        return outside.stop(Stop::OutOfSteps, at, base, steps);
    };
    match execute::<FORM>(memory, at as usize, &mut base, outside.ports) {
        Ok(next) => dispatch(memory, next as u32, base, steps_left, outside),
        Err(Stop::Printed) => outside.stop(Stop::Printed, at.wrapping_add(2), base, steps_left),
        Err(stop) => outside.stop(stop, at, base, steps_left),
    }
}

/// Carries out one instruction, and returns the address of the next.
#[inline(always)]
fn execute<const FORM: usize>(
    memory: &mut [i64],
    at: usize,
    base: &mut i64,
    ports: &mut Ports,
) -> Result<usize, Stop> {
    let (operation, modes) = const { FORMS.list[FORM] };
    let (last, length) = (at + WINDOW - 1, memory.len());
    let inside = |address| if address < length { Ok(address) } else { Err(Stop::Beyond(address)) };
    inside(last)?;
    let operands = [memory[at + 1], memory[at + 2], memory[at + 3]];
    let address = |operand: usize| match modes[operand] {
        POSITION => inside(operands[operand] as usize),
        IMMEDIATE => Ok(at + 1 + operand),
        _ => inside(operands[operand].wrapping_add(*base) as usize),
    };
    match operation {
        1 | 2 | 7 | 8 => {
            let (a, b) = (memory[address(0)?], memory[address(1)?]);
            memory[address(2)?] = match operation {
                1 => a.checked_add(b).ok_or(Stop::Overflow)?,
                2 => a.checked_mul(b).ok_or(Stop::Overflow)?,
                7 => (a < b).into(),
                _ => (a == b).into(),
            };
            Ok(at + 4)
        }
        3 => {
            // The input is taken only once it is sure to have a place.
            let place = address(0)?;
            memory[place] = ports.input.pop_front().ok_or(Stop::NeedsInput)?;
            Ok(at + 2)
        }
        4 => {
            let value = memory[address(0)?];
            ports.output.push(value);
            let is_last =
                ports.output.len() >= ports.most_outputs || ports.last_output == Some(value);
            if is_last { Err(Stop::Printed) } else { Ok(at + 2) }
        }
        5 | 6 if (memory[address(0)?] == 0) == (operation == 5) => Ok(at + 3),
        5 | 6 => inside(memory[address(1)?] as usize),
        9 => {
            let sum = memory[address(0)?].checked_add(*base);
            *base = sum.filter(|&sum| sum != i64::MIN).ok_or(Stop::Overflow)?;
            Ok(at + 2)
        }
        _ => Err(Stop::Halted),
    }
}
