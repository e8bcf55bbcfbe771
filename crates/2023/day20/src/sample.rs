//! Binary counters with prime periods. A real machine has four, of twelve bits each.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::counters::periods;
use crate::parse;

/// A machine of counters with these periods, which are odd.
pub fn counters(rng: &mut Rng, periods: &[u32]) -> String {
    let names = ('a'..='z').cartesian_product('a'..='z').map(|(a, b)| format!("{a}{b}"));
    let mut names = names.filter(|name| name != "rx").collect_vec();
    rng.shuffle(&mut names);
    let mut names = names.iter().map(String::as_str);
    let mut take = |count| names.by_ref().take(count).collect_vec();
    let last = take(1)[0];
    let (mut modules, mut firsts) = (vec![("&", last, vec!["rx"])], Vec::new());
    for &period in periods {
        let (bits, hub, inverter) = (take(period.ilog2() as usize + 1), take(1)[0], take(1)[0]);
        let mut from_hub = vec![inverter, bits[0]];
        for (place, &bit) in bits.iter().enumerate() {
            let mut outputs = bits.get(place + 1).copied().into_iter().collect_vec();
            if period >> place & 1 == 1 {
                outputs.push(hub);
            } else {
                from_hub.push(bit);
            }
            modules.push(("%", bit, outputs));
        }
        modules.extend([("&", hub, from_hub), ("&", inverter, vec![last])]);
        firsts.push(bits[0]);
    }
    modules.push(("", "broadcaster", firsts));
    rng.shuffle(&mut modules);
    let line = |(sign, name, mut outputs): (&str, &str, Vec<&str>)| {
        rng.shuffle(&mut outputs);
        format!("{sign}{name} -> {}", outputs.join(", "))
    };
    modules.into_iter().map(line).join("\n")
}

pub fn generate(rng: &mut Rng, _: usize) -> String {
    let mut primes =
        (3700..4096).filter(|number| (2..64).all(|factor| number % factor != 0)).collect_vec();
    rng.shuffle(&mut primes);
    counters(rng, &primes[..4])
}

pub fn small(rng: &mut Rng) -> String {
    let mut primes = [3, 5, 7, 11, 13];
    rng.shuffle(&mut primes);
    counters(rng, &primes[..2])
}

/// Whether `rx` is fed by counters.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|machine| machine.rx.and_then(|rx| periods(&machine, rx)).is_some())
}
