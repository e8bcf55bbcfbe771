//! Seven small primes and two large ones, spread among buses out of service. More buses would soon
//! pass any integer, so scale only spreads them further.

use advent_puzzle::Rng;
use itertools::Itertools;

const SMALL_IDS: [usize; 7] = [13, 17, 19, 23, 29, 37, 41];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut large = (350..1000).filter(|id| (2..32).all(|divisor| id % divisor != 0)).collect_vec();
    rng.shuffle(&mut large);
    let mut ids = [&SMALL_IDS, &large[..2]].concat();
    let arrival = loop {
        let time = rng.usize(1_000_000..1_010_000);
        let soonest = ids.iter().map(|id| time.next_multiple_of(*id)).min_set();
        if soonest.len() == 1 && soonest[0] > time {
            break time;
        }
    };
    rng.shuffle(&mut ids);
    let mut timetable = ids[0].to_string();
    for id in &ids[1..] {
        timetable += &",x".repeat(rng.usize(1..16 * scale));
        timetable = format!("{timetable},{id}");
    }
    format!("{arrival}\n{timetable}")
}
