//! Copies of one ID with three letters changed, and one close pair.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut base: Vec<char> = ('a'..='z').collect();
    rng.shuffle(&mut base);
    loop {
        let mut ids = vec![base.clone(); 250 * scale - 1];
        for id in &mut ids {
            // More IDs need more changes to stay apart.
            for place in rng.choose_multiple(0..26, 3 + scale.ilog2() as usize) {
                id[place] = rng.lowercase();
            }
        }
        let mut twin = ids[0].clone();
        twin[rng.usize(..26)] = rng.lowercase();
        ids.push(twin);
        rng.shuffle(&mut ids);
        let ids: Vec<_> = ids.iter().map(String::from_iter).collect();
        if crate::part2(&ids).is_ok() {
            return ids.join("\n");
        }
    }
}
