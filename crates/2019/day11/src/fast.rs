//! Keeps the panels near the start in an array, so that a move needs no hashing.

use advent_machines::intcode::Machine;

use crate::MOST_MOVES;

const SIDE: usize = 512;
/// Up, right, down and left. A step back is a sum that wraps round.
const STEPS: [usize; 4] = [SIDE.wrapping_neg(), 1, SIDE, usize::MAX];
/// Marks a panel, whose lowest bit is its colour.
const PAINTED: u8 = 2;

/// How many panels are painted. It is `None` if the robot strays too far, or anything goes wrong.
pub fn painted(program: &Machine) -> Option<usize> {
    let (mut brain, mut hull) = (program.clone(), vec![0_u8; SIDE * SIDE]);
    let (mut place, mut heading) = (SIDE / 2 * SIDE + SIDE / 2, 0);
    let (mut count, mut moves, mut turns_next) = (0, 0, false);
    loop {
        for &order in brain.exchange(&[]).ok()? {
            let bit = u8::try_from(order).ok().filter(|&bit| bit <= 1)?;
            if turns_next {
                heading = (heading + 3 + 2 * usize::from(bit)) % 4;
                (place, moves) = (place.wrapping_add(STEPS[heading]), moves + 1);
                // The first column stands between the end of a row and the start of the next.
                if place >= hull.len() || place.is_multiple_of(SIDE) || moves > MOST_MOVES {
                    return None;
                }
            } else {
                count += usize::from(std::mem::replace(&mut hull[place], PAINTED | bit) == 0);
            }
            turns_next = !turns_next;
        }
        if brain.is_halted() {
            return Some(count);
        }
        brain.input((hull[place] & 1).into());
    }
}
