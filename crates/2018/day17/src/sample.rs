//! Open tubs that keep apart, some with a closed box or a smaller tub inside.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut veins = Vec::new();
    let mut tub = |left: u32, right: u32, top: [u32; 2], bottom: u32, has_lid: bool| {
        veins.push(format!("x={left}, y={}..{bottom}", top[0]));
        veins.push(format!("x={right}, y={}..{bottom}", top[1]));
        veins.push(format!("y={bottom}, x={left}..{right}"));
        veins.extend(has_lid.then(|| format!("y={}, x={left}..{right}", top[0])));
    };
    for shelf in (5..).step_by(26).take(65 * scale) {
        let mut left = rng.u32(380..400);
        while left < 590 {
            let (right, bottom) = (left + rng.u32(3..28), shelf + rng.u32(10..24));
            tub(left, right, [shelf + rng.u32(..3), shelf + rng.u32(..3)], bottom, false);
            if right - left > 14 && rng.bool() {
                let inner = left + rng.u32(3..7);
                tub(inner, inner + rng.u32(2..6), [shelf + 4; 2], bottom - 3, rng.bool());
            }
            left = right + rng.u32(3..30);
        }
    }
    rng.shuffle(&mut veins);
    veins.join("\n")
}
