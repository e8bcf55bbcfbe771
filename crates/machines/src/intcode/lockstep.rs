//! Many runs of one program at once, each with inputs of its own.
//!
//! An instruction is decoded once for all the runs, and done once if no input has touched its
//! operands. Where the runs take different sides of a jump, [`answers`] splits them in two.
//!
//! This is only a shortcut. It gives `None` for anything unusual: a fault, a long or large program,
//! or an input that leads to an opcode, an address or a number of over 30 bits. A [`Machine`] for each
//! run then has to decide.
//!
//! ```
//! use advent_machines::intcode::{Machine, lockstep};
//!
//! // Prints 7 for an input of 0, and otherwise triples it.
//! let program: Machine = "3,20,1005,20,8,104,7,99,102,3,20,20,4,20,99".parse()?;
//! assert_eq!(lockstep::answers(&program, &[&[2, 0, 5]]), Some(vec![6, 7, 15]));
//! # Ok::<(), advent_puzzle::Error>(())
//! ```

mod arithmetic;
mod memory;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;

use arithmetic::{calculate, count_zeros, divide};
use memory::{Column, MOST_CELLS, Memory, Value};

use super::Machine;
use super::forms::{FORM_OF_OPCODE, FORMS, IMMEDIATE, POSITION};
use super::processor::Registers;

/// The steps of all the runs together, far below what a machine is allowed.
const MOST_STEPS: usize = 5_000_000;
/// A step of fewer runs takes about as long as one of this many.
const LEAST_COST: usize = 16;
const MOST_SPLITS: usize = 64;

static OPERATIONS: [(usize, [usize; 3]); 100] = FORMS.list;

/// Runs that have all taken the same path through a program.
#[derive(Clone)]
pub struct Lockstep {
    memory: Memory,
    runs: usize,
    at: usize,
    base: i64,
    steps_left: usize,
    inputs: VecDeque<Column>,
    outputs: Vec<Column>,
}

enum Stop {
    Waiting,
    /// At a jump, with the places of the runs whose condition is 0, and of the rest.
    Divided([Vec<u32>; 2]),
}

/// What each run prints, if that is one number. Each of the `inputs` has a number for every run.
pub fn answers(program: &Machine, inputs: &[&[i32]]) -> Option<Vec<i32>> {
    let runs = inputs.first()?.len();
    let mut first = Lockstep::new(program, runs)?;
    inputs.iter().try_for_each(|&values| first.input(values.into()))?;
    let numbers = Column { values: (0..i32::try_from(runs).ok()?).collect(), splits: 0 };
    let (mut answers, mut groups, mut steps_left) = (vec![0; runs], vec![first], MOST_STEPS);
    while let Some(mut group) = groups.pop() {
        group.steps_left = steps_left;
        let stop = group.run()?;
        steps_left = group.steps_left.checked_sub(group.memory.cells())?;
        if let Stop::Divided([zeros, others]) = stop {
            groups.extend([group.clone().only(zeros)?, group.only(others)?]);
        } else {
            let printed = group.only_output()?;
            for (&run, &value) in group.memory.narrow(&numbers).iter().zip(&*printed) {
                answers[run as usize] = value;
            }
        }
    }
    Some(answers)
}

impl Lockstep {
    /// So many `runs` that go on from where `program` is, if it has no input waiting.
    pub fn new(program: &Machine, runs: usize) -> Option<Self> {
        let (Registers { at, base, .. }, cells) = (program.registers, &program.memory);
        (cells.len() <= MOST_CELLS && program.ports.input.is_empty()).then(|| Self {
            memory: Memory::new(cells),
            runs,
            at,
            base,
            steps_left: MOST_STEPS,
            inputs: VecDeque::new(),
            outputs: Vec::new(),
        })
    }

    /// Gives each run one input, and returns the one number that each prints before it needs more or
    /// ends. After a `None`, which runs that part ways also give, they are of no further use.
    pub fn reply(&mut self, inputs: Rc<[i32]>) -> Option<Rc<[i32]>> {
        self.outputs.clear();
        self.input(inputs)?;
        matches!(self.run()?, Stop::Waiting).then(|| self.only_output())?
    }

    /// Whether the runs have ended.
    pub fn is_halted(&self) -> bool {
        self.operation().is_some_and(|(operation, _)| operation == 99)
    }

    fn input(&mut self, values: Rc<[i32]>) -> Option<()> {
        (values.len() == self.runs).then(|| self.inputs.push_back(Column { values, splits: 0 }))
    }

    fn only_output(&self) -> Option<Rc<[i32]>> {
        let [column] = &self.outputs[..] else { return None };
        Some(self.memory.narrow(column))
    }

    fn only(mut self, places: Vec<u32>) -> Option<Self> {
        self.runs = places.len();
        self.memory.keep(places);
        (self.memory.splits() <= MOST_SPLITS).then_some(self)
    }

    #[inline]
    fn operation(&self) -> Option<(usize, [usize; 3])> {
        let form = FORM_OF_OPCODE.get(usize::try_from(self.memory.shared(self.at)?).ok()?)?;
        OPERATIONS.get(usize::from(*form)).copied()
    }

    #[inline]
    fn address(&self, modes: [usize; 3], operand: usize) -> Option<usize> {
        let cell = self.at + 1 + operand;
        inside(match modes[operand] {
            POSITION => self.memory.shared(cell)?,
            IMMEDIATE => cell as i64,
            _ => self.memory.shared(cell)?.checked_add(self.base)?,
        })
    }

    #[inline]
    fn read(&mut self, modes: [usize; 3], operand: usize) -> Option<Value> {
        Some(self.memory.read(self.address(modes, operand)?))
    }

    fn run(&mut self) -> Option<Stop> {
        loop {
            self.steps_left = self.steps_left.checked_sub(self.runs.max(LEAST_COST))?;
            let (operation, modes) = self.operation()?;
            self.at = match operation {
                1 | 2 | 7 | 8 => {
                    let (a, b) = (self.read(modes, 0)?, self.read(modes, 1)?);
                    let value = calculate(operation, a, b, || self.memory.room(self.runs))?;
                    self.memory.write(self.address(modes, 2)?, value);
                    self.at + 4
                }
                3 => {
                    let address = self.address(modes, 0)?;
                    let Some(column) = self.inputs.pop_front() else { return Some(Stop::Waiting) };
                    self.memory.write(address, Value::Each(self.memory.narrow(&column)));
                    self.at + 2
                }
                4 => {
                    let values = match self.read(modes, 0)? {
                        Value::Same(number) => {
                            std::iter::repeat_n(i32::try_from(number).ok()?, self.runs).collect()
                        }
                        Value::Each(values) => values,
                    };
                    self.outputs.push(Column { values, splits: self.memory.splits() });
                    self.at + 2
                }
                5 | 6 => {
                    let is_zero = match self.read(modes, 0)? {
                        Value::Same(number) => number == 0,
                        Value::Each(values) => match count_zeros(&values) {
                            0 => false,
                            zeros if zeros == self.runs => true,
                            zeros => return Some(Stop::Divided(divide(&values, zeros))),
                        },
                    };
                    if is_zero == (operation == 5) {
                        self.at + 3
                    } else {
                        inside(self.memory.shared(self.address(modes, 1)?)?)?
                    }
                }
                9 => {
                    let sum = self.base.checked_add(self.memory.shared(self.address(modes, 0)?)?);
                    self.base = sum.filter(|&sum| sum != i64::MIN)?;
                    self.at + 2
                }
                _ => return Some(Stop::Waiting),
            };
        }
    }
}

fn inside(address: i64) -> Option<usize> {
    usize::try_from(address).ok().filter(|&address| address < MOST_CELLS)
}
