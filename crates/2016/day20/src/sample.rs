//! Overlapping ranges that block all but a hundred or so single addresses.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let allowed = (0..rng.usize(100..150) * scale).map(|_| rng.i64(1..u32::MAX.into()));
    let ends = allowed.chain([-1, 1 << 32]).sorted().tuple_windows();
    let mut ranges = Vec::new();
    for (before, after) in ends.filter(|(before, after)| after - before > 1) {
        let mut inside = || rng.i64(before + 1..after);
        let [low, middle, high] = [(); 3].map(|()| inside());
        ranges.extend([(before + 1, middle), (middle.min(low), high.max(middle))]);
        ranges.push(((middle + 1).min(after - 1), after - 1));
        ranges.extend([(); 5].map(|()| (inside(), inside())).map(|(a, b)| (a.min(b), a.max(b))));
    }
    rng.shuffle(&mut ranges);
    ranges.iter().map(|(low, high)| format!("{low}-{high}")).join("\n")
}
