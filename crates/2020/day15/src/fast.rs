//! Playing millions of turns with less waiting for the table's memory.
//!
//! - A number that is large for its turn is usually new. A set of bits, a thirty-second of the
//!   table's size, says so, and the table is then only written to, which nothing waits for.
//! - A number that is small for its turn is hardly ever new. With the two kinds on separate
//!   branches the processor guesses each one right, and runs ahead of the memory.

use std::ops::Range;
use std::thread;

use advent_kernels::HugeTable;
use advent_puzzle::{Result, bail};

use crate::NEVER;

/// A number is small for its turn when it is at most the turn divided by this.
const SMALL: u32 = 64;
/// The fewest entries of the table that a second thread pages in.
const WORTH_A_THREAD: usize = 1 << 20;
const PAGE_BYTES: usize = 4096;

pub fn spoken_on(start: &[u64], last_turn: u32) -> Result<u64> {
    if let Some(&given) = start.get(last_turn as usize - 1) {
        return Ok(given);
    }
    let Some((latest, earlier)) = start.split_last() else { bail!("there is no starting number") };
    let mut table =
        HugeTable::<u32>::new(last_turn as usize + last_turn.div_ceil(u32::BITS) as usize)?;
    let (turns, is_spoken) = table.split_at_mut(last_turn as usize);
    // No gap is as long as the game, so a larger starting number never comes up again.
    for (turn, &number) in (1..).zip(start).filter(|&(_, &number)| number < last_turn.into()) {
        Memory { turns, is_spoken }.speak(number as u32, turn);
    }
    let first_gap =
        earlier.iter().rev().position(|number| number == latest).map_or(0, |gap| gap + 1);
    let first_turn = start.len() as u32 + 1;
    let later_turn = first_turn.max(last_turn / 8);
    // The early turns keep to the start of the table, so the rest can be paged in meanwhile.
    let (early, later) = turns.split_at_mut(later_turn as usize);
    let number = thread::scope(|scope| {
        if later.len() > WORTH_A_THREAD {
            // If there is no thread to be had, the game pages it in by itself.
            let _ = thread::Builder::new().spawn_scoped(scope, || page_in(later));
        }
        play(early, is_spoken, first_gap as u32, first_turn..later_turn)
    });
    Ok(play(turns, is_spoken, number, later_turn..last_turn).into())
}

pub fn page_in(table: &mut [u32]) {
    for entry in table.iter_mut().step_by(PAGE_BYTES / size_of::<u32>()) {
        // Adding nothing is a write, and only a write gets a page of its own.
        *entry += std::hint::black_box(0);
    }
}

/// Speaks `number` on the first turn of `span`, and gives the number for the turn after its last.
#[inline(never)]
fn play(turns: &mut [u32], is_spoken: &mut [u32], number: u32, span: Range<u32>) -> u32 {
    let mut memory = Memory { turns, is_spoken };
    span.fold(number, |number, turn| memory.speak(number, turn))
}

struct Memory<'a> {
    /// The last turn of each number.
    turns: &'a mut [u32],
    /// A bit for each number that was spoken while it was large. Once small, a number stays small.
    is_spoken: &'a mut [u32],
}

impl Memory<'_> {
    /// Notes that `number` is spoken, and gives the next number.
    #[inline(always)]
    fn speak(&mut self, number: u32, turn: u32) -> u32 {
        let last_turn = &mut self.turns[number as usize];
        if number > turn / SMALL {
            let (word, bit) =
                (&mut self.is_spoken[(number / u32::BITS) as usize], 1 << (number % u32::BITS));
            if *word & bit == 0 {
                *word |= bit;
                *last_turn = turn;
                return 0;
            }
        } else if *last_turn == NEVER {
            std::hint::cold_path();
            *last_turn = turn;
            return 0;
        }
        turn.wrapping_sub(std::mem::replace(last_turn, turn))
    }
}
