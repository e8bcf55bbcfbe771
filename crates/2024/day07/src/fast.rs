//! The same search, breadth first and with no branch on what it finds, for both parts at once.
//!
//! Whether a term divides a value cannot be predicted. So all three ways to undo a term are written
//! to a queue, which grows only over those that are possible. One comparison decides each: a value
//! is at most what the terms that are left make when joined, and a subtraction or a division that
//! cannot be done leaves something larger than that.

use crate::Equations;

/// Real terms are from 1 to this.
const LARGEST_TERM: usize = 999;
/// So many equations share the queue, so that there is work to do while a result is awaited.
const BATCH: usize = 16;
const QUEUE: usize = 4096;
/// The most terms whose digits, joined, fit an `i64`.
const PLACES: usize = 19;

/// Division by multiplying, with the inverse modulo 2^64 of the divisor's odd part.
#[derive(Clone, Copy)]
struct Divisor {
    inverse: u64,
    twos: u32,
}

impl Divisor {
    const fn new(divisor: u64) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        let mut inverse = odd;
        // Each step of Newton's method doubles the number of bits that are right.
        while odd.wrapping_mul(inverse) != 1 {
            inverse = inverse.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(inverse)));
        }
        Self { inverse, twos }
    }

    /// The quotient if the division is exact, and otherwise more than any quotient can be.
    fn divide(self, value: u64) -> u64 {
        value.wrapping_mul(self.inverse).rotate_right(self.twos)
    }
}

#[derive(Clone, Copy)]
struct Term {
    number: u64,
    /// The power of ten that joining it on multiplies by.
    shift: u64,
    by_number: Divisor,
    by_shift: Divisor,
}

impl Term {
    const fn new(number: u64) -> Self {
        let shift = 10_u64.pow(number.ilog10() + 1);
        Self { number, shift, by_number: Divisor::new(number), by_shift: Divisor::new(shift) }
    }
}

static TERMS: [Term; LARGEST_TERM] = {
    let mut terms = [Term::new(1); LARGEST_TERM];
    let mut index = 0;
    while index < LARGEST_TERM {
        terms[index] = Term::new(index as u64 + 1);
        index += 1;
    }
    terms
};

/// A term in an equation.
#[derive(Clone, Copy)]
struct Place {
    term: &'static Term,
    /// The terms before it make less than this. It is 0 if there are none.
    ceiling: u64,
}

/// A value for the terms up to the place `last` to make.
#[derive(Clone, Copy, Default)]
struct Goal {
    value: u64,
    last: u32,
    has_joined: bool,
}

/// Both answers, or nothing if the terms are unlike real ones or the queue runs out.
pub fn totals(equations: &Equations) -> Option<[u128; 2]> {
    let (mut totals, mut queue) = ([0; 2], vec![Goal::default(); QUEUE]);
    let mut places = [[Place { term: &TERMS[0], ceiling: 0 }; PLACES]; BATCH];
    for batch in equations.values.chunks(BATCH) {
        for (equation, (value, terms)) in batch.iter().enumerate() {
            fill(&mut places[equation], &equations.terms[terms.clone()])?;
            let last = (equation * PLACES + terms.len() - 1) as u32;
            queue[equation] = Goal { value: *value, last, has_joined: false };
        }
        let found = search(places.as_flattened(), &mut queue, batch.len())?;
        for ((value, _), [without_joins, with_joins]) in batch.iter().zip(found) {
            totals[0] += u128::from(value * u64::from(without_joins));
            totals[1] += u128::from(value * u64::from(without_joins | with_joins));
        }
    }
    Some(totals)
}

fn fill(places: &mut [Place], numbers: &[u64]) -> Option<()> {
    // Being signed keeps it far below what a failed subtraction leaves.
    let mut joined = 0_i64;
    for (place, number) in places.get_mut(..numbers.len())?.iter_mut().zip(numbers) {
        let term = TERMS.get(usize::try_from(number.wrapping_sub(1)).ok()?)?;
        *place = Place { term, ceiling: joined as u64 + 1 };
        joined = joined.checked_mul(term.shift as i64)?.checked_add(term.number as i64)?;
    }
    places[0].ceiling = 0;
    Some(())
}

/// For each equation, whether it can be made true without joins, and with some.
#[inline(never)]
fn search(places: &[Place], queue: &mut [Goal], mut queued: usize) -> Option<[[bool; 2]; BATCH]> {
    let (mut found, mut next) = ([[false; 2]; BATCH], 0);
    while next < queued {
        let (goals, room) = queue.split_at_mut(queued);
        let (Goal { value, last, has_joined }, room) = (goals[next], room.first_chunk_mut::<3>()?);
        let Place { term, ceiling } = places[last as usize];
        let less = value.wrapping_sub(term.number);
        if less | ceiling == 0 {
            found[last as usize / PLACES][usize::from(has_joined)] = true;
        }
        let mut added = 0;
        let mut add = |value, has_joined| {
            room[added] = Goal { value, last: last.wrapping_sub(1), has_joined };
            added += usize::from(value < ceiling);
        };
        add(less, has_joined);
        add(term.by_number.divide(value), has_joined);
        add(term.by_shift.divide(less), true);
        (next, queued) = (next + 1, queued.wrapping_add(added));
    }
    Some(found)
}
