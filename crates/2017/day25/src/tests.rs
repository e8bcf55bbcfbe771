use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

/// A machine whose one state always writes a 1 and moves to `side`.
fn runner(side: &str, steps: u32) -> String {
    let actions =
        format!("- Write the value 1.\n- Move one slot to the {side}.\n- Continue with state Z.");
    format!(
        "Begin in state Z.\nPerform a diagnostic checksum after {steps} steps.\n\nIn state Z:\n\
         If the current value is 0:\n{actions}\nIf the current value is 1:\n{actions}"
    )
}

#[test]
fn the_tape_has_no_end_on_either_side() {
    for side in ["left", "right"] {
        assert_eq!(part1(&parse(&runner(side, 3_000_001)).unwrap()), 3_000_001);
    }
    assert_eq!(part1(&parse(&runner("left", 0)).unwrap()), 0);
}

#[test]
fn visits_agree_with_single_steps() {
    for_seeds(1000, |rng| {
        let (states, steps) = (rng.u8(1..=26), rng.u32(..8000));
        let mut rule =
            || Rule { write: rng.bool(), moves_right: rng.bool(), next: rng.u8(..states) };
        let blueprint =
            Blueprint { start: states - 1, steps, rules: [(); 26].map(|()| [rule(), rule()]) };
        assert_eq!(part1(&blueprint), part1_plain(&blueprint));
    });
}

#[test]
fn every_state_is_described_once() {
    let text = runner("left", 5);
    let error = refusal(parse(&text.replacen("with state Z", "with state Q", 1)));
    assert_eq!(error, "line 8, column 23: state Q is not described");
    let twice = format!("{text}\n\n{}", text.split_once("\n\n").unwrap().1);
    assert_eq!(refusal(parse(&twice)), "line 14, column 10: state Z is described twice");
}

#[test]
fn too_many_steps_are_refused() {
    let error = refusal(parse(&runner("left", MOST_STEPS + 1)));
    assert!(error.starts_with("line 2, column 37: expected a number from 0 to 200000000"));
}
