//! Instructions on some two dozen registers, each compared with a number near its value.

use advent_puzzle::Rng;
use itertools::Itertools;

const INSTRUCTIONS: usize = 1000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut name = || (0..rng.u8(1..=3)).map(|_| rng.lowercase()).collect::<String>();
    let names: Vec<_> = (0..26).map(|_| name()).sorted().dedup().collect();
    let mut values = vec![0; names.len()];
    let instruction = |_| {
        let (target, tested) = (rng.usize(..names.len()), rng.usize(..names.len()));
        let ((verb, sign), amount) =
            ([("inc", 1), ("dec", -1)][rng.usize(..2)], rng.i32(-1000..1000));
        let (value, bound) = (values[tested], values[tested] + rng.i32(-10..=10));
        let (comparison, passes) = [
            ("<", value < bound),
            ("<=", value <= bound),
            ("==", value == bound),
            ("!=", value != bound),
            (">=", value >= bound),
            (">", value > bound),
        ][rng.usize(..6)];
        values[target] += sign * amount * i32::from(passes);
        format!("{} {verb} {amount} if {} {comparison} {bound}", names[target], names[tested])
    };
    (0..INSTRUCTIONS * scale).map(instruction).join("\n")
}
