//! Moves the robots along one axis by adding, in 16 bits, so that no step needs a division.

use crate::{Axis, Floor, Robot};

pub fn spreads(floor: &Floor, axis: Axis) -> Vec<u64> {
    let side = axis(floor.size) as i16;
    let motion = |robot: &Robot| {
        (axis(robot.start) as i16, axis(robot.velocity).rem_euclid(side.into()) as i16)
    };
    let (mut places, speeds): (Vec<_>, Vec<_>) = floor.robots.iter().map(motion).unzip();
    let spread_then_move = |_| {
        // Nothing wraps, but arithmetic without checks lets the compiler use vectors.
        let (mut sum, mut squares) = (0_u32, 0_u32);
        for (place, &speed) in places.iter_mut().zip(&speeds) {
            sum = sum.wrapping_add(*place as u32);
            squares = squares.wrapping_add(i32::from(*place).pow(2) as u32);
            let next = place.wrapping_add(speed);
            *place = if next < side { next } else { next.wrapping_sub(side) };
        }
        speeds.len() as u64 * u64::from(squares) - u64::from(sum).pow(2)
    };
    (0..side).map(spread_then_move).collect()
}
