//! Runs phases on the end of a signal.
//!
//! A block's sum is the difference of two tails, which are sums from a place to the end. So the digit
//! at place `w`, counted from 1, comes from the tails at `w`, `2 * w`, `3 * w` and so on, with the
//! signs `+ - - +` over and over.

use std::num::Wrapping;

/// Nothing comes near wrapping round, but a check would slow every addition.
type Sum = Wrapping<i32>;

/// Most digits have only a few tails, so the first of them are added to all the digits at once.
const SHARED_TAILS: usize = 8;

/// Adds each digit's `N`th tail to its sum.
fn add_tails<const N: usize>(sums: &mut [Sum], tails: &[Sum], offset: usize) {
    let tails = tails.get((N - 1) * (offset + 1)..).unwrap_or_default();
    for (sum, tails) in sums.iter_mut().zip(tails.as_chunks::<N>().0) {
        *sum += if N % 4 < 2 { tails[0] } else { -tails[0] };
    }
}

/// `digits` are those of a signal from `offset` on.
pub fn apply(digits: &mut [u8], offset: usize, phases: usize) {
    let length = digits.len();
    // The zeros at the end fill the last chunk.
    let (mut tails, mut sums) =
        (vec![Wrapping(0); length + SHARED_TAILS], vec![Wrapping(0); length]);
    for _ in 0..phases {
        let mut total = Wrapping(0);
        for (tail, &digit) in tails.iter_mut().zip(&*digits).rev() {
            total += i32::from(digit);
            *tail = total;
        }
        sums.copy_from_slice(&tails[..length]);
        let shared: [_; SHARED_TAILS - 1] = [
            add_tails::<2>,
            add_tails::<3>,
            add_tails::<4>,
            add_tails::<5>,
            add_tails::<6>,
            add_tails::<7>,
            add_tails::<8>,
        ];
        for add in shared {
            add(&mut sums, &tails, offset);
        }
        for (sum, width) in sums.iter_mut().zip(offset + 1..=(offset + length) / (SHARED_TAILS + 1))
        {
            let mut rest = &tails[(SHARED_TAILS + 1) * width - offset - 1..];
            while let Some((four, after)) = rest.split_at_checked(4 * width) {
                *sum += four[0] - four[width] - four[2 * width] + four[3 * width];
                rest = after;
            }
            let tail = |nth: usize| rest.get(nth * width).copied().unwrap_or_default();
            *sum += tail(0) - tail(1) - tail(2) + tail(3);
        }
        for (digit, sum) in digits.iter_mut().zip(&sums) {
            *digit = (sum.0.unsigned_abs() % 10) as u8;
        }
    }
}
