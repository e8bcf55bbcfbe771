//! Builds a password from the left, and drops a start with too few letters left for what it lacks.
//!
//! Each further letter can repeat the last or follow it in the alphabet, but not both, so the needs
//! add up.

use crate::{ALLOWED, LENGTH, Password, has_straight};

/// Says how many pairs some letters have.
type Pairs = fn(&[u8]) -> usize;

/// At least this many more letters are needed to meet the rules. It is 0 only if they are met.
fn letters_lacking(start: &[u8], pairs: Pairs) -> usize {
    let for_a_straight = match start {
        _ if has_straight(start) => 0,
        [.., a, b] if a + 1 == *b => 1,
        _ => 2,
    };
    for_a_straight + 2_usize.saturating_sub(pairs(start))
}

/// Completes `start` to the first valid password after `old`, if it can.
fn complete(start: &mut Vec<u8>, old: Password, pairs: Pairs) -> Option<Password> {
    if let Ok(letters) = start[..].try_into() {
        return Some(Password(letters)).filter(|&new| new != old);
    }
    let lowest = if old.0.starts_with(start) { old.0[start.len()] } else { b'a' };
    for &letter in ALLOWED.iter().filter(|&&letter| letter >= lowest) {
        start.push(letter);
        if start.len() + letters_lacking(start, pairs) <= LENGTH
            && let Some(new) = complete(start, old, pairs)
        {
            return Some(new);
        }
        start.pop();
    }
    None
}

/// The valid passwords after `old`, in order.
pub fn successors(mut old: Password, pairs: Pairs) -> impl Iterator<Item = Password> {
    std::iter::from_fn(move || {
        old = complete(&mut Vec::new(), old, pairs)?;
        Some(old)
    })
}
