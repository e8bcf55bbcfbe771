//! Open tubs that keep apart, some with a closed box or a smaller tub inside.

use advent_puzzle::Rng;

fn tub(left: u32, right: u32, top: [u32; 2], bottom: u32, has_lid: bool) -> Vec<String> {
    let mut veins = vec![
        format!("x={left}, y={}..{bottom}", top[0]),
        format!("x={right}, y={}..{bottom}", top[1]),
        format!("y={bottom}, x={left}..{right}"),
    ];
    veins.extend(has_lid.then(|| format!("y={}, x={left}..{right}", top[0])));
    veins
}

/// A small tub or box near the spring, either above a wide tub or standing in it.
pub fn small(rng: &mut Rng) -> String {
    let (left, top) = (rng.u32(497..=500), rng.u32(2..=4));
    let (right, bottom) = (left + rng.u32(2..=4), top + 2);
    let mut veins = tub(left, right, [top; 2], bottom, rng.u8(..3) == 0);
    let is_inside = rng.bool();
    let (rim, margins) = if is_inside { (top - 1, 2..=4) } else { (bottom + 2, 0..=3) };
    let (left, right) = (left - rng.u32(margins.clone()), right + rng.u32(margins));
    let rims = [rim + rng.u32(..2), rim + rng.u32(..2)];
    veins.extend(tub(left, right, rims, bottom + rng.u32(4..=5), false));
    rng.shuffle(&mut veins);
    veins.join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut veins = Vec::new();
    for shelf in (5..).step_by(26).take(65 * scale) {
        let mut left = rng.u32(380..400);
        while left < 590 {
            let (right, bottom) = (left + rng.u32(3..28), shelf + rng.u32(10..24));
            let tops = [shelf + rng.u32(..3), shelf + rng.u32(..3)];
            veins.extend(tub(left, right, tops, bottom, false));
            if right - left > 14 && rng.bool() {
                let inner = left + rng.u32(3..7);
                let end = inner + rng.u32(2..6);
                veins.extend(tub(inner, end, [shelf + 4; 2], bottom - 3, rng.bool()));
            }
            left = right + rng.u32(3..30);
        }
    }
    rng.shuffle(&mut veins);
    veins.join("\n")
}
