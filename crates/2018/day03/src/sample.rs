//! Claims in overlapping pairs, which keep clear of one that stands alone.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{LONGEST, parse, part2};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let reach = (1_000_000 * scale).isqrt().min(LONGEST) - 40;
    let lone = [rng.usize(..reach), rng.usize(..reach)];
    let mut corners = vec![lone];
    while corners.len() < 1300 * scale {
        let [x, y] = [rng.usize(..reach), rng.usize(..reach)];
        if x.abs_diff(lone[0]).max(y.abs_diff(lone[1])) >= 40 {
            corners.extend([[x, y], [x + rng.usize(..10), y + rng.usize(..10)]]);
        }
    }
    rng.shuffle(&mut corners);
    let describe = |(id, [x, y]): (usize, [usize; 2])| {
        format!("#{id} @ {x},{y}: {}x{}", rng.u8(10..30), rng.u8(10..30))
    };
    (1..).zip(corners).map(describe).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let count = rng.u8(3..=5);
        let claim = |id| {
            format!("#{id} @ {},{}: {}x{}", rng.u8(..6), rng.u8(..6), rng.u8(1..5), rng.u8(1..5))
        };
        let input = (1..=count).map(claim).join("\n");
        if parse(&input).and_then(|fabric| part2(&fabric)).is_ok() {
            return input;
        }
    }
}

/// Whether the IDs count up from 1.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|fabric| fabric.claims.iter().zip(1..).all(|(claim, id)| claim.id == id))
}
