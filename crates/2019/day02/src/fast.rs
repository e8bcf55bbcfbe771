//! Real programs are linear in the noun and the verb, so three runs predict the pair.

use itertools::iproduct;

use crate::{Program, WANTED};

/// The answer to part 2, if a run bears the prediction out.
pub fn predicted_answer(program: &Program) -> Option<i64> {
    let run = |noun, verb| program.result(noun, verb).ok().map(i128::from);
    let base = run(0, 0)?;
    let (per_noun, per_verb) = (run(1, 0)? - base, run(0, 1)? - base);
    let (noun, verb) = iproduct!(0..100, 0..100).find(|&(noun, verb)| {
        base + per_noun * i128::from(noun) + per_verb * i128::from(verb) == WANTED.into()
    })?;
    (run(noun, verb)? == WANTED.into()).then_some(100 * noun + verb)
}
