//! Runs part 2 in longer strides. Three lines that work out `a * b + c` become one, a `jgz` is joined
//! to the line before it, and a copy stays in its loop to send and receive.
//!
//! A stride begins at every line, so a jump may land anywhere.

use std::hint::cold_path;

use advent_machines::duet::{Instruction, Opcode, Operand, Register};

use crate::{MOST_STEPS, Program};

/// The place of a register or a number. Any byte is one, so a look-up needs no check.
type Slot = u8;
type Values = [i64; 256];

const P: usize = (b'p' - b'a') as usize;
const ZERO: Slot = 26;
const HALTED: u32 = u32::MAX;

#[derive(Clone, Copy)]
enum Work {
    Set,
    Add,
    Mul,
    Mod,
    /// `x = y * factor + term`
    Linear,
    Send,
    Receive,
    /// A `jgz` that is joined to nothing.
    Leap,
}

#[derive(Clone, Copy)]
struct Stride {
    work: Work,
    x: Slot,
    y: Slot,
    factor: Slot,
    term: Slot,
    /// What a `jgz` after the work tests, and where it goes.
    jump: Option<(Slot, u32)>,
}

fn goal(from: usize, by: i64) -> u32 {
    u32::try_from((from as i64).wrapping_add(by)).unwrap_or(HALTED)
}

fn compile(lines: &[Instruction]) -> Option<(Vec<Stride>, Values)> {
    let mut values = vec![0; usize::from(ZERO) + 1];
    let mut slot = |operand| {
        let index = match operand {
            Operand::Register(name) => ('a'..='z').position(|it| Register::named(it) == name)?,
            Operand::Number(number) => {
                values.push(number);
                values.len() - 1
            }
        };
        Slot::try_from(index).ok()
    };
    let lines = lines.iter().map(|line| {
        let [x, y] = line.operands();
        Some((line.opcode(), slot(x)?, slot(y)?))
    });
    let lines: Vec<_> = lines.collect::<Option<_>>()?;
    values.resize(256, 0);
    let stride = |(place, &(opcode, x, y)): (usize, &(Opcode, Slot, Slot))| {
        let work = match opcode {
            Opcode::Set => Work::Set,
            Opcode::Add => Work::Add,
            Opcode::Mul => Work::Mul,
            Opcode::Mod => Work::Mod,
            Opcode::Snd => Work::Send,
            Opcode::Rcv if x < ZERO => Work::Receive,
            Opcode::Jgz => Work::Leap,
            _ => return None,
        };
        let mut stride = Stride { work, x, y, factor: ZERO, term: ZERO, jump: None };
        let mut next = place + 1;
        if let [(Opcode::Set, ..), (Opcode::Mul, scaled, factor), (Opcode::Add, raised, term), ..] =
            lines[place..]
            && [scaled, raised] == [x, x]
            && ![factor, term].contains(&x)
        {
            (stride, next) = (Stride { work: Work::Linear, factor, term, ..stride }, place + 3);
        }
        if let Some(&(Opcode::Jgz, test, by @ ZERO..)) = lines.get(next) {
            stride.jump = Some((test, goal(next, values[usize::from(by)])));
        }
        Some(stride)
    };
    let strides = lines.iter().enumerate().map(stride).collect::<Option<_>>()?;
    Some((strides, values.try_into().ok()?))
}

struct Singer {
    values: Values,
    place: usize,
}

impl Singer {
    /// Runs until it halts or has read all that it has `heard`, and replaces `sung` with what it sends.
    fn sing(
        &mut self,
        code: &[Stride],
        heard: &[i64],
        sung: &mut Vec<i64>,
        steps: &mut u64,
    ) -> Option<()> {
        let (values, mut place, mut left) = (&mut self.values, self.place, *steps);
        let mut heard = heard.iter();
        sung.clear();
        // No line is run twice between two jumps, so only jumps need to be counted.
        let lines = code.len() as u64;
        left = left.checked_sub(lines)?;
        while let Some(stride) = code.get(place) {
            let (x, get) = (usize::from(stride.x), |slot| values[usize::from(slot)]);
            match stride.work {
                Work::Set => values[x] = get(stride.y),
                Work::Add => values[x] = values[x].checked_add(get(stride.y))?,
                Work::Mul => values[x] = values[x].checked_mul(get(stride.y))?,
                Work::Mod => values[x] = values[x].checked_rem_euclid(get(stride.y))?,
                Work::Linear => {
                    let product = get(stride.y).checked_mul(get(stride.factor))?;
                    values[x] = product.checked_add(get(stride.term))?;
                    place += 2;
                }
                Work::Send => sung.push(values[x]),
                Work::Receive => {
                    let Some(&value) = heard.next() else { break };
                    values[x] = value;
                }
                Work::Leap if values[x] > 0 => {
                    (place, left) = (goal(place, get(stride.y)) as usize, left.checked_sub(lines)?);
                    continue;
                }
                Work::Leap => {}
            }
            place += 1;
            match stride.jump {
                Some((test, goal)) if values[usize::from(test)] > 0 => {
                    // This keeps it a branch, past which the processor can run ahead.
                    cold_path();
                    (place, left) = (goal as usize, left.checked_sub(lines)?);
                }
                Some(_) => place += 1,
                None => {}
            }
        }
        (self.place, *steps) = (place, left);
        Some(())
    }
}

/// How many values program 1 sends. It is `None` for a fault, and for a long program or run.
pub fn values_sent(program: &Program) -> Option<usize> {
    let (code, values) = compile(&program.0)?;
    let [mut zero, mut one] = [(); 2].map(|()| Singer { values, place: 0 });
    one.values[P] = 1;
    let (mut to_zero, mut to_one) = (Vec::new(), Vec::new());
    let (mut steps, mut total) = (MOST_STEPS, 0);
    loop {
        zero.sing(&code, &to_zero, &mut to_one, &mut steps)?;
        one.sing(&code, &to_one, &mut to_zero, &mut steps)?;
        if to_zero.is_empty() {
            return Some(total);
        }
        total += to_zero.len();
    }
}
