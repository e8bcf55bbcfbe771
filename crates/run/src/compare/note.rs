//! What a player should know besides the verdicts. The command line and the page each word these,
//! as what to do next is not the same in the two.

use advent_puzzle::Part;

/// A remark on a comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The solver failed on every input, for this reason. It is unwritten, or cannot start.
    AlwaysCrashes(String),
    /// The solver printed nothing, or too little.
    Silent,
    /// The solver gave one answer, whatever the input.
    SameAnswer,
    /// This part ran out of time, so it may need a better idea.
    TooSlow(Part),
    /// The solver fails only this saved counterexample.
    OnlySaved(String),
    /// The solver is right on some inputs of a real one's size, and on no small one.
    FixedSize,
    /// The solver was right on no input at all, so the small one may show only a fixed size.
    NeverRight,
    /// The only small input that was found has the answer that is still to be won.
    WouldSpoil,
    /// Nothing failed, but the day has traps or small samples that were not tried.
    CouldTryHarder,
}
