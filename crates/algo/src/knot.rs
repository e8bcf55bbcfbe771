//! The knot hash: a ring of numbered marks, of which one stretch after another is reversed.
//!
//! It follows the place of each mark, and not the mark in each place. A reversal is then the same
//! sum on every byte, which the compiler turns into a few vector instructions.

use std::array;

const MARKS: usize = 256;
const ROUNDS: usize = 64;
const SUFFIX: [u8; 5] = [17, 31, 73, 47, 23];

/// A ring of 1 to 256 `marks` after one round of `lengths`.
///
/// It is `None` for a ring of any other size, or for a length that is longer than the ring.
///
/// ```
/// assert_eq!(advent_algo::knot::tie(4, &[3, 2]), Some(vec![3, 1, 0, 2]));
/// assert_eq!(advent_algo::knot::tie(4, &[5]), None);
/// ```
pub fn tie(marks: usize, lengths: &[usize]) -> Option<Vec<u8>> {
    let fits = (1..=MARKS).contains(&marks) && lengths.iter().all(|&length| length <= marks);
    fits.then(|| ring(marks, lengths, 1)[..marks].to_vec())
}

/// The hash of `text`. It is inlined, so that it takes on its caller's vector instructions.
///
/// ```
/// use advent_algo::knot::hash;
///
/// // Every mark is in the hash once, so its bytes cancel out.
/// assert_eq!(hash(b"holly").into_iter().reduce(|all, byte| all ^ byte), Some(0));
/// assert_ne!(hash(b"holly"), hash(b"jolly"));
/// ```
#[inline(always)]
pub fn hash(text: &[u8]) -> [u8; 16] {
    let lengths: Vec<usize> = text.iter().chain(&SUFFIX).map(|&byte| byte.into()).collect();
    let ring = ring(MARKS, &lengths, ROUNDS);
    array::from_fn(|block| ring[16 * block..][..16].iter().fold(0, |all, mark| all ^ mark))
}

/// The mark in each place. Only the first `marks` places are used.
#[inline(always)]
fn ring(marks: usize, lengths: &[usize], rounds: usize) -> [u8; MARKS] {
    // Places count from the current position, so every stretch starts at 0.
    let mut places: [u8; MARKS] = array::from_fn(|mark| mark as u8);
    let (mut position, mut skip) = (0, 0);
    for _ in 0..rounds {
        for &length in lengths {
            let (last, advance) = (length.saturating_sub(1) as u8, ((length + skip) % marks) as u8);
            for place in &mut places {
                let turned = if *place <= last { last.wrapping_sub(*place) } else { *place };
                let lap = if turned < advance { marks as u8 } else { 0 };
                *place = turned.wrapping_sub(advance).wrapping_add(lap);
            }
            position = (position + usize::from(advance)) % marks;
            skip = (skip + 1) % marks;
        }
    }
    let mut ring = [0; MARKS];
    for (mark, &place) in places[..marks].iter().enumerate() {
        ring[(usize::from(place) + position) % marks] = mark as u8;
    }
    ring
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_swapping(marks: usize, lengths: &[usize]) -> Vec<u8> {
        let mut ring: Vec<_> = (0..marks).map(|mark| mark as u8).collect();
        let mut position = 0;
        for (skip, length) in lengths.iter().enumerate() {
            for step in 0..length / 2 {
                ring.swap((position + step) % marks, (position + length - 1 - step) % marks);
            }
            position += length + skip;
        }
        ring
    }

    #[test]
    fn every_size_of_ring_agrees_with_swapping_marks() {
        for marks in 1..=MARKS {
            let lengths: Vec<_> = (0..=marks).map(|index| index * 263 % (marks + 1)).collect();
            assert_eq!(tie(marks, &lengths), Some(by_swapping(marks, &lengths)));
        }
        assert_eq!([tie(0, &[]), tie(257, &[])], [None, None]);
    }

    #[test]
    fn the_hash_folds_sixty_four_rounds() {
        let ring = by_swapping(MARKS, &[0, 255, 99, 17, 31, 73, 47, 23].repeat(64));
        let folded = ring.chunks(16).map(|block| block.iter().fold(0, |all, mark| all ^ mark));
        assert!(folded.eq(hash(&[0, 255, 99])));
    }
}
