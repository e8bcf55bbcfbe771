//! The same computer, as the tuned machine that the later Intcode days share.

use advent_machines::intcode::Machine;
use advent_puzzle::Result;

use crate::{Program, only_output};

pub fn answer(program: &Program, input: i64) -> Result<i64> {
    only_output(Machine::new(program.0.clone())?.finish(&[input])?)
}
