//! The same search, breadth first and with no branch on what it finds, for both parts at once.
//!
//! Whether a term divides a value cannot be predicted. So all three ways to undo a term are written
//! to a queue, which grows only over those that are possible. A value is also dropped when it has
//! more digits than all the terms that are left.

use crate::Equations;

/// Real terms are below this.
const TERMS: usize = 1000;
/// So many equations share a queue, so that there is work to do while a result is awaited.
const BATCH: usize = 16;
const LONGEST_QUEUE: usize = 1 << 16;

/// Exact division by multiplying, with the inverse modulo 2^64 of the divisor's odd part.
#[derive(Clone, Copy)]
struct Divisor {
    inverse: u64,
    twos: u32,
    largest_quotient: u64,
}

static DIVISORS: [Divisor; TERMS + 1] = {
    let mut divisors = [Divisor::new(1); TERMS + 1];
    let mut divisor = 2;
    while divisor <= TERMS {
        divisors[divisor] = Divisor::new(divisor as u64);
        divisor += 1;
    }
    divisors
};

impl Divisor {
    const fn new(divisor: u64) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        let mut inverse = odd;
        // Each step of Newton's method doubles the number of bits that are right.
        while odd.wrapping_mul(inverse) != 1 {
            inverse = inverse.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(inverse)));
        }
        Self { inverse, twos, largest_quotient: u64::MAX / divisor }
    }

    /// The quotient, and whether there is one.
    fn divide(&self, value: u64) -> (u64, bool) {
        let quotient = value.wrapping_mul(self.inverse).rotate_right(self.twos);
        (quotient, quotient <= self.largest_quotient)
    }
}

struct Term {
    number: u16,
    /// The power of ten that joining it on multiplies by.
    shift: u16,
    equation: u8,
    /// The terms before it make no more than this. It is 0 for an equation's first.
    ceiling: u64,
}

/// A value for the terms up to `last` to make.
#[derive(Clone, Copy, Default)]
struct Goal {
    value: u64,
    last: u32,
    /// The parts that allow the operators undone so far.
    parts: u8,
}

const PART_1: u8 = 1;
const PART_2: u8 = 2;

/// Both answers, or nothing if a term is unlike the real ones or a search grows too wide.
pub fn totals(equations: &Equations) -> Option<[u128; 2]> {
    let (mut totals, mut terms, mut queue) = ([0; 2], Vec::new(), vec![Goal::default(); 1024]);
    for batch in equations.values.chunks(BATCH) {
        terms.clear();
        for (equation, (value, places)) in batch.iter().enumerate() {
            let mut ceiling = 0_u64;
            for &number in &equations.terms[places.clone()] {
                if !(1..TERMS as u64).contains(&number) {
                    return None;
                }
                let shift = 10 + 90 * u16::from(number >= 10) + 900 * u16::from(number >= 100);
                terms.push(Term {
                    number: number as u16,
                    shift,
                    equation: equation as u8,
                    ceiling,
                });
                // Joining makes more than either other operator.
                ceiling = ceiling.saturating_mul(shift.into()).saturating_add(number);
            }
            let last = terms.len() as u32 - 1;
            queue[equation] = Goal { value: *value, last, parts: PART_1 | PART_2 };
        }
        for ((value, _), parts) in batch.iter().zip(search(&terms, &mut queue, batch.len())?) {
            totals[0] += u128::from(value * u64::from(parts & PART_1 != 0));
            totals[1] += u128::from(value * u64::from(parts & PART_2 != 0));
        }
    }
    Some(totals)
}

/// The parts in which each equation can be made true.
fn search(terms: &[Term], queue: &mut Vec<Goal>, mut queued: usize) -> Option<[u8; BATCH]> {
    let (mut solved, mut next) = ([0; BATCH], 0);
    while next < queued {
        let Goal { value, last, parts } = queue[next];
        let Some(room) = queue.get_mut(queued..).and_then(<[_]>::first_chunk_mut::<3>) else {
            if queue.len() >= LONGEST_QUEUE {
                return None;
            }
            queue.resize(2 * queue.len(), Goal::default());
            continue;
        };
        let Term { number, shift, equation, ceiling } = terms[last as usize];
        let (less, is_short) = value.overflowing_sub(number.into());
        solved[usize::from(equation) % BATCH] |= parts * u8::from(less | ceiling == 0);
        let (quotient, divides) = DIVISORS[usize::from(number)].divide(value);
        let (front, is_ending) = DIVISORS[usize::from(shift)].divide(less);
        let mut added = 0;
        let mut add = |value: u64, is_possible: bool, parts| {
            room[added] = Goal { value, last: last.wrapping_sub(1), parts };
            // With no term of 0, nothing makes 0.
            added += usize::from(is_possible & (value.wrapping_sub(1) < ceiling));
        };
        add(less, !is_short, parts);
        add(quotient, divides, parts);
        add(front, is_ending & !is_short, PART_2);
        (next, queued) = (next + 1, queued + added);
    }
    Some(solved)
}
