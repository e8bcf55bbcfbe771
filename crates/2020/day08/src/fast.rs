//! No jump depends on the accumulator, so each instruction has a fate that all runs share: from there
//! the program either ends, having added a fixed amount, or does not. A useful swap lies on the
//! broken run, and leads to an instruction whose fate is to end. From there the program cannot come
//! back to the swap, so trying every swap visits each instruction once.

use std::mem;

use advent_puzzle::{Result, ensure};

use crate::{Instruction, NOT_BROKEN, Program, State, only_result};

#[derive(Clone, Copy)]
enum Fate {
    Unknown,
    NeverEnds,
    EndsAfterAdding(i64),
}

/// Runs of one program that share what they learn.
struct Explorer<'a> {
    code: &'a [Instruction],
    /// One for each instruction, and one for the end.
    fates: Vec<Fate>,
    /// The states of the last run, before each instruction.
    trail: Vec<State>,
}

impl Explorer<'_> {
    /// The final accumulator, if the program ends from `state`.
    fn run(&mut self, mut state: State) -> Option<i64> {
        self.trail.clear();
        while let Some(fate @ Fate::Unknown) = self.fates.get_mut(state.at) {
            *fate = Fate::NeverEnds;
            self.trail.push(state);
            state = self.code[state.at].run(state);
        }
        let Some(Fate::EndsAfterAdding(gain)) = self.fates.get(state.at) else { return None };
        let last = state.accumulator + gain;
        for passed in &self.trail {
            self.fates[passed.at] = Fate::EndsAfterAdding(last - passed.accumulator);
        }
        Some(last)
    }
}

pub fn repaired(Program(code): &Program) -> Result<i64> {
    let mut fates = vec![Fate::Unknown; code.len() + 1];
    fates[code.len()] = Fate::EndsAfterAdding(0);
    let mut explorer = Explorer { code, fates, trail: Vec::with_capacity(code.len()) };
    ensure!(explorer.run(State::default()).is_none(), "{NOT_BROKEN}");
    let broken_run = mem::take(&mut explorer.trail);
    let repair = |state: State| explorer.run(code[state.at].swapped().run(state));
    only_result(broken_run.into_iter().filter_map(repair))
}
