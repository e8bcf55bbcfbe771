//! Arithmetic on a number for each run, in loops that a compiler can vectorise.

use std::rc::Rc;

use super::memory::Value;

pub fn count_zeros(values: &[i64]) -> usize {
    // Only for 0 does taking 1 turn the top bit on.
    let is_zero = |&value: &i64| (value.wrapping_sub(1) & !value) as u64 >> 63;
    values.iter().map(is_zero).fold(0, u64::wrapping_add) as usize
}

/// The places of the `zeros`, and of the rest.
pub fn divide(values: &[i64], zeros: usize) -> [Vec<u32>; 2] {
    let (mut places, mut next_zero, mut next_other) = (vec![0; values.len()], 0, zeros);
    for (place, &value) in values.iter().enumerate() {
        let next = if value == 0 { &mut next_zero } else { &mut next_other };
        places[*next] = place as u32;
        *next += 1;
    }
    let others = places.split_off(zeros);
    [places, others]
}

/// The result of an `operation`, unless it overflows. A number for each run is put in `room`.
#[inline]
pub fn calculate(
    operation: usize,
    a: Value,
    b: Value,
    room: impl FnOnce() -> Rc<[i64]>,
) -> Option<Value> {
    match (operation, a, b) {
        // This is how Intcode copies.
        (1, Value::Same(0), value)
        | (1, value, Value::Same(0))
        | (2, Value::Same(1), value)
        | (2, value, Value::Same(1)) => Some(value),
        (2, Value::Same(-1), value) | (2, value, Value::Same(-1)) => {
            combine(value, Value::Same(0), room, |a, _| (a.wrapping_neg(), a & a.wrapping_neg()))
        }
        (1, a, b) => combine(a, b, room, |a, b| {
            let sum = a.wrapping_add(b);
            (sum, (a ^ sum) & (b ^ sum))
        }),
        (2, a, b) => combine(a, b, room, |a, b| {
            let (product, overflows) = a.overflowing_mul(b);
            (product, -i64::from(overflows))
        }),
        (7, a, b) => combine(a, b, room, |a, b| ((a < b).into(), 0)),
        (_, a, b) => combine(a, b, room, |a, b| ((a == b).into(), 0)),
    }
}

/// `rule` gives a result, and a number that is negative if that has overflowed.
#[inline]
fn combine(
    a: Value,
    b: Value,
    room: impl FnOnce() -> Rc<[i64]>,
    rule: impl Fn(i64, i64) -> (i64, i64),
) -> Option<Value> {
    match (a, b) {
        (Value::Same(a), Value::Same(b)) => {
            let (result, trouble) = rule(a, b);
            (trouble >= 0).then_some(Value::Same(result))
        }
        (Value::Same(a), Value::Each(b)) => fill(room(), b.iter().map(|&b| rule(a, b))),
        (Value::Each(a), Value::Same(b)) => fill(room(), a.iter().map(|&a| rule(a, b))),
        (Value::Each(a), Value::Each(b)) => {
            fill(room(), a.iter().zip(&*b).map(|(&a, &b)| rule(a, b)))
        }
    }
}

#[inline]
fn fill(mut room: Rc<[i64]>, results: impl Iterator<Item = (i64, i64)>) -> Option<Value> {
    let mut troubles = 0;
    for (place, (result, trouble)) in Rc::make_mut(&mut room).iter_mut().zip(results) {
        (*place, troubles) = (result, troubles | trouble);
    }
    (troubles >= 0).then_some(Value::Each(room))
}
