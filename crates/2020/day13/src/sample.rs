//! Seven small primes and two large ones, spread among buses out of service. More buses would soon
//! pass any integer, so scale only spreads them further.

use std::ops::Range;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const SMALL_IDS: [usize; 7] = [13, 17, 19, 23, 29, 37, 41];

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut large = (350..1000).filter(|id| (2..32).all(|divisor| id % divisor != 0)).collect_vec();
    rng.shuffle(&mut large);
    notes(rng, [&SMALL_IDS, &large[..2]].concat(), 1_000_000..1_010_000, 16 * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=4);
    let ids = rng.choose_multiple([3, 5, 7, 11, 13], count);
    notes(rng, ids, 20..100, 4)
}

/// Whether the IDs are different primes, the list starts with one, and no bus leaves on arrival.
pub fn is_realistic(input: &str) -> bool {
    let is_prime = |id: u64| id > 1 && (2..=id.isqrt()).all(|factor| !id.is_multiple_of(factor));
    parse(input).is_ok_and(|notes| {
        notes.buses[0].place == 0
            && notes.buses.iter().map(|bus| bus.id).all_unique()
            && notes.buses.iter().all(|bus| is_prime(bus.id) && bus.wait_from(notes.arrival) > 0)
    })
}

/// Fewer than `gap` buses are out of service between one of the `ids` and the next.
fn notes(rng: &mut Rng, mut ids: Vec<usize>, arrivals: Range<usize>, gap: usize) -> String {
    let arrival = loop {
        let time = rng.usize(arrivals.clone());
        let soonest = ids.iter().map(|id| time.next_multiple_of(*id)).min_set();
        if soonest.len() == 1 && soonest[0] > time {
            break time;
        }
    };
    rng.shuffle(&mut ids);
    let mut timetable = ids[0].to_string();
    for id in &ids[1..] {
        timetable += &",x".repeat(rng.usize(..gap));
        timetable = format!("{timetable},{id}");
    }
    format!("{arrival}\n{timetable}")
}
