//! An insertion can land just behind 0 only when the spinlock goes past the end of the ring, and one
//! division skips all the insertions until it next does.

use crate::Stride;

pub fn after_zero(&Stride(stride): &Stride, last: u64) -> u64 {
    // The next value is also the length of the ring.
    let (mut place, mut value, mut after_zero) = (0, 1, 0);
    while value <= last {
        place = (place + stride) % value + 1;
        if place == 1 {
            after_zero = value;
        }
        let before_the_end = (value - place).checked_div(stride).unwrap_or(last);
        place += before_the_end * (stride + 1);
        value += before_the_end + 1;
    }
    after_zero
}
