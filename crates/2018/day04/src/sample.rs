//! Nights of up to three naps, drawn again until nothing ties.

use advent_puzzle::Rng;

use crate::{parse, part1, part2};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let guards = rng.choose_multiple(10..3600, 22);
    loop {
        let mut log = Vec::new();
        for night in 0..250 * scale {
            let month = format!("{}-{:02}", 1518 + night / 324, 1 + night / 27 % 12);
            let (day, guard) = (2 + night % 27, guards[rng.usize(..guards.len())]);
            let start = if rng.bool() {
                format!("{:02} 23:{}", day - 1, rng.u8(46..60))
            } else {
                format!("{day:02} 00:0{}", rng.u8(..4))
            };
            log.push(format!("[{month}-{start}] Guard #{guard} begins shift"));
            let naps = rng.usize(..4);
            let mut minutes = rng.choose_multiple(4..60, 2 * naps);
            minutes.sort_unstable();
            for (minute, event) in minutes.iter().zip(["falls asleep", "wakes up"].iter().cycle()) {
                log.push(format!("[{month}-{day:02} 00:{minute:02}] {event}"));
            }
        }
        rng.shuffle(&mut log);
        let log = log.join("\n");
        if parse(&log).is_ok_and(|guards| part1(&guards).and(part2(&guards)).is_ok()) {
            return log;
        }
    }
}
