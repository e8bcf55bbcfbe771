//! Arithmetic on a number for each run, in loops that a compiler can vectorise.

use std::rc::Rc;

use super::memory::Value;

/// A product that is below this when rounded to a float surely fits.
const SAFE_PRODUCT: f32 = 2e9;

pub fn count_zeros(values: &[i32]) -> usize {
    values.iter().map(|&value| u32::from(value == 0)).fold(0, u32::wrapping_add) as usize
}

/// The places of the `zeros`, and of the rest.
pub fn divide(values: &[i32], zeros: usize) -> [Vec<u32>; 2] {
    let (mut places, mut next_zero, mut next_other) = (vec![0; values.len()], 0, zeros);
    for (place, &value) in values.iter().enumerate() {
        let next = if value == 0 { &mut next_zero } else { &mut next_other };
        places[*next] = place as u32;
        *next += 1;
    }
    let others = places.split_off(zeros);
    [places, others]
}

/// The result of an `operation`, unless it may overflow. A number for each run is put in `room`.
#[inline]
pub fn calculate(
    operation: usize,
    a: Value,
    b: Value,
    room: impl FnOnce() -> Rc<[i32]>,
) -> Option<Value> {
    match (operation, a, b) {
        (1, Value::Same(a), Value::Same(b)) => a.checked_add(b).map(Value::Same),
        (2, Value::Same(a), Value::Same(b)) => a.checked_mul(b).map(Value::Same),
        (7, Value::Same(a), Value::Same(b)) => Some(Value::Same((a < b).into())),
        (_, Value::Same(a), Value::Same(b)) => Some(Value::Same((a == b).into())),
        // This is how Intcode copies.
        (1, Value::Same(0), value)
        | (1, value, Value::Same(0))
        | (2, Value::Same(1), value)
        | (2, value, Value::Same(1)) => Some(value),
        (2, Value::Same(-1), Value::Each(values)) | (2, Value::Each(values), Value::Same(-1)) => {
            fill(room(), values.iter().map(|&a| (a.wrapping_neg(), a & a.wrapping_neg())))
        }
        (1, a, b) => combine(a, b, room(), |a, b| {
            let sum = a.wrapping_add(b);
            (sum, (a ^ sum) & (b ^ sum))
        }),
        (2, a, b) => combine(a, b, room(), |a, b| {
            (a.wrapping_mul(b), -i32::from((a as f32 * b as f32).abs() >= SAFE_PRODUCT))
        }),
        (7, a, b) => combine(a, b, room(), |a, b| ((a < b).into(), 0)),
        (_, a, b) => combine(a, b, room(), |a, b| ((a == b).into(), 0)),
    }
}

/// `rule` gives a result, and a number that is negative if that may have overflowed.
#[inline]
fn combine(
    a: Value,
    b: Value,
    room: Rc<[i32]>,
    rule: impl Fn(i32, i32) -> (i32, i32),
) -> Option<Value> {
    match (a, b) {
        (Value::Each(a), Value::Each(b)) => {
            fill(room, a.iter().zip(&*b).map(|(&a, &b)| rule(a, b)))
        }
        (Value::Each(a), Value::Same(b)) => {
            let b = i32::try_from(b).ok()?;
            fill(room, a.iter().map(|&a| rule(a, b)))
        }
        (Value::Same(a), Value::Each(b)) => {
            let a = i32::try_from(a).ok()?;
            fill(room, b.iter().map(|&b| rule(a, b)))
        }
        (Value::Same(_), Value::Same(_)) => None,
    }
}

#[inline]
fn fill(mut room: Rc<[i32]>, results: impl Iterator<Item = (i32, i32)>) -> Option<Value> {
    let mut troubles = 0;
    for (place, (result, trouble)) in Rc::make_mut(&mut room).iter_mut().zip(results) {
        (*place, troubles) = (result, troubles | trouble);
    }
    (troubles >= 0).then_some(Value::Each(room))
}
