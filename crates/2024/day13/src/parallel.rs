//! Buttons that move the claw along one line, which real inputs never have. There is then only one
//! equation. The cost changes steadily along its solutions, so the cheapest has the fewest presses
//! of one button or of the other.

use advent_algo::number::{gcd, mod_inverse};
use advent_grid::Point;

/// The only presses of the two buttons that can be cheapest. They may still miss the prize.
pub fn candidates(a: Point, b: Point, prize: Point, most: i128) -> [[i128; 2]; 2] {
    let [a, b, goal] = [a, b, prize].map(|point| i128::from(point.x + point.y));
    let [on_b, on_a] = sparing(b, a, goal, most);
    [sparing(a, b, goal, most), [on_a, on_b]]
}

/// On a line, the only presses worth trying that use `step` as little as possible, and `other` at
/// most `most` times. They may still miss the goal.
fn sparing(step: i128, other: i128, goal: i128, most: i128) -> [i128; 2] {
    if step == 0 || other == 0 {
        return [step, other].map(|step| goal.checked_div(step).unwrap_or(0));
    }
    let divisor = gcd(step, other);
    let period = other / divisor;
    let inverse = mod_inverse((step / divisor) as u64, period as u64).unwrap_or(0);
    let least = ((goal - most * other + step - 1) / step).max(0);
    let presses = least + (goal / divisor * i128::from(inverse) - least).rem_euclid(period);
    [presses, (goal - presses * step) / other]
}
