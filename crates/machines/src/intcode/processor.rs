//! The inner loop.
//!
//! An opcode has 100 forms, counting its modes, and each is compiled to code of its own. So an
//! instruction costs one look in a table and one jump, and no mode is tested at run time. Nothing
//! is decoded ahead, because programs index arrays by rewriting their own operands.

use std::collections::VecDeque;

/// The cells in the widest instruction.
pub const WIDEST: usize = 4;

const POSITION: usize = 0;
const IMMEDIATE: usize = 1;

/// Each operation, with how many operands it reads, and then how many it writes.
const OPERATIONS: [(usize, usize, usize); 10] = [
    (1, 2, 1),
    (2, 2, 1),
    (3, 0, 1),
    (4, 1, 0),
    (5, 2, 0),
    (6, 2, 0),
    (7, 2, 1),
    (8, 2, 1),
    (9, 1, 0),
    (99, 0, 0),
];

/// The operation and the three modes of each form.
struct Forms {
    list: [(usize, [usize; 3]); 100],
    /// Where each opcode is in the list. A bad one is past its end.
    of_opcode: [u8; 22_300],
}

const FORMS: Forms = {
    let mut forms = Forms { list: [(0, [0; 3]); _], of_opcode: [u8::MAX; _] };
    let (mut count, mut index) = (0, 0);
    while index < OPERATIONS.len() * 27 {
        let ((operation, reads, writes), digits) = (OPERATIONS[index / 27], index % 27);
        let modes = [digits % 3, digits / 3 % 3, digits / 9];
        let opcode = operation + 100 * modes[0] + 1000 * modes[1] + 10_000 * modes[2];
        let used = opcode % 10_usize.pow((2 + reads + writes) as u32);
        if used != opcode {
            // The mode of an operand that is not there makes no difference.
            forms.of_opcode[opcode] = forms.of_opcode[used];
        } else if writes == 0 || modes[reads] != IMMEDIATE {
            (forms.list[count], forms.of_opcode[opcode]) = ((operation, modes), count as u8);
            count += 1;
        }
        index += 1;
    }
    forms
};

static FORM_OF_OPCODE: [u8; 22_300] = FORMS.of_opcode;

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
}

/// But for `Printed`, the instruction that stops the processor has had no effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Printed,
    NeedsInput,
    Halted,
    Outside(usize),
    Overflow,
    BadOpcode,
    OutOfSteps,
}

pub fn run(memory: &mut [i64], registers: &mut Registers, ports: &mut Ports) -> Stop {
    // A copy can stay in the registers of the real processor.
    let mut processor = Processor { memory, registers: *registers, ports };
    let stop = loop {
        if let Err(stop) = processor.step() {
            break stop;
        }
    };
    *registers = processor.registers;
    stop
}

struct Processor<'a> {
    memory: &'a mut [i64],
    registers: Registers,
    ports: &'a mut Ports,
}

impl Processor<'_> {
    #[inline(always)]
    fn step(&mut self) -> Result<(), Stop> {
        let at = self.registers.at;
        let Some(&opcode) = self.memory.get(at..at.wrapping_add(WIDEST)).and_then(<[_]>::first)
        else {
            return Err(Stop::Outside(at + WIDEST - 1));
        };
        let form = FORM_OF_OPCODE.get(opcode as usize).ok_or(Stop::BadOpcode)?;
        self.registers.steps_left =
            self.registers.steps_left.checked_sub(1).ok_or(Stop::OutOfSteps)?;
        macro_rules! choose {
            ($($form:literal)*) => {
                match form {
                    $($form => self.execute::<$form>(),)*
                    _ => Err(Stop::BadOpcode),
                }
            };
        }
        choose!(
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
            33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61
            62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90
            91 92 93 94 95 96 97 98 99
        )
    }

    #[inline(always)]
    fn execute<const FORM: usize>(&mut self) -> Result<(), Stop> {
        let (operation, modes) = const { FORMS.list[FORM] };
        let width = match operation {
            1 | 2 | 7 | 8 => {
                let (a, b) = (*self.operand(1, modes)?, *self.operand(2, modes)?);
                *self.operand(3, modes)? = match operation {
                    1 => a.checked_add(b).ok_or(Stop::Overflow)?,
                    2 => a.checked_mul(b).ok_or(Stop::Overflow)?,
                    7 => (a < b).into(),
                    _ => (a == b).into(),
                };
                4
            }
            3 => {
                // The input is taken only once it is sure to have a place.
                self.operand(1, modes)?;
                let value = self.ports.input.pop_front().ok_or(Stop::NeedsInput)?;
                *self.operand(1, modes)? = value;
                2
            }
            4 => {
                let value = *self.operand(1, modes)?;
                self.ports.output.push(value);
                if self.ports.output.len() >= self.ports.most_outputs {
                    self.registers.at += 2;
                    return Err(Stop::Printed);
                }
                2
            }
            5 | 6 if (*self.operand(1, modes)? == 0) == (operation == 5) => 3,
            5 | 6 => {
                let target = *self.operand(2, modes)? as usize;
                if target >= self.memory.len() {
                    return Err(Stop::Outside(target));
                }
                self.registers.at = target;
                return Ok(());
            }
            9 => {
                let base = self.operand(1, modes).copied()?.checked_add(self.registers.base);
                self.registers.base =
                    base.filter(|&base| base != i64::MIN).ok_or(Stop::Overflow)?;
                2
            }
            _ => return Err(Stop::Halted),
        };
        self.registers.at = self.registers.at.wrapping_add(width);
        Ok(())
    }

    /// The cell that the operand at `place`, counted from 1, stands for.
    #[inline(always)]
    fn operand(&mut self, place: usize, modes: [usize; 3]) -> Result<&mut i64, Stop> {
        let Registers { at, base, .. } = self.registers;
        let cell = &mut self.memory[at..at.wrapping_add(WIDEST)][place];
        let address = match modes[place - 1] {
            POSITION => *cell as usize,
            IMMEDIATE => return Ok(&mut self.memory[at..at.wrapping_add(WIDEST)][place]),
            _ => cell.wrapping_add(base) as usize,
        };
        self.memory.get_mut(address).ok_or(Stop::Outside(address))
    }
}
