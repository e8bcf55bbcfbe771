//! Six digits that first appear after some twenty million recipes.

use advent_puzzle::Rng;

use crate::fast::Kitchen;

const NUMBERS: usize = 1_000_000;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let (mut kitchen, mut is_seen) = (Kitchen::new(), vec![false; NUMBERS]);
    let mut late = Vec::new();
    while kitchen.recipes() < 20_400_000 {
        kitchen.bake();
        let (start, scores) = kitchen.latest();
        for run in scores.windows(6) {
            let number = run.iter().fold(0, |number, &digit| 10 * number + usize::from(digit));
            if !std::mem::replace(&mut is_seen[number], true) && start > 20_100_000 {
                late.push(number);
            }
        }
    }
    format!("{:06}", late[rng.usize(..late.len())])
}
