//! Fifteen working valves, joined by corridors of broken ones. The fastest are the furthest.

use advent_algo::search;
use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

use crate::parse;

const WORKING: usize = 15;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut rates = (3..=25).collect_vec();
    rng.shuffle(&mut rates);
    rates.truncate(WORKING);
    rates.push(0);
    rates.sort_unstable();
    let mut corridors =
        (1..=WORKING).map(|valve| (rng.usize(valve.saturating_sub(5)..valve), valve)).collect_vec();
    corridors.extend((0..8).map(|_| (rng.usize(..4), rng.usize(4..9))));
    let mut tunnels = vec![Vec::new(); rates.len()];
    let branch = |tunnels: &mut Vec<Vec<usize>>, from: usize| {
        let new = tunnels.len();
        tunnels.push(vec![from]);
        tunnels[from].push(new);
        new
    };
    for (from, to) in corridors {
        let end = (0..rng.usize(1..=2).max(rng.usize(1..=2)))
            .fold(from, |at, _| branch(&mut tunnels, at));
        tunnels[end].push(to);
        tunnels[to].push(end);
    }
    for _ in 0..60 * (scale.clamp(1, 10) - 1) {
        let from = rng.usize(..tunnels.len());
        branch(&mut tunnels, from);
    }
    describe(rng, &rates, &tunnels)
}

/// A tree of a few valves, sometimes with one more tunnel. At least two of them work.
pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(3..=6);
    let mut rates = (1..=12).collect_vec();
    rng.shuffle(&mut rates);
    rates.truncate(rng.usize(2..count));
    rates.resize(count - 1, 0);
    rng.shuffle(&mut rates);
    rates.insert(0, 0);
    let mut links = (1..count).map(|valve| (rng.usize(..valve), valve)).collect_vec();
    links.push((rng.usize(..count - 1), count - 1));
    let mut tunnels = vec![Vec::new(); count];
    for (one, other) in links.into_iter().unique() {
        tunnels[one].push(other);
        tunnels[other].push(one);
    }
    describe(rng, &rates, &tunnels)
}

/// Whether `AA` is broken, two valves work, and tunnels go both ways and join all the valves.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|scan| {
        let exits = |&valve: &usize| scan.tunnels[valve].iter().copied();
        let is_two_way = |from| exits(&from).all(|to| to != from && exits(&to).contains(&from));
        scan.rates[scan.start] == 0
            && scan.working.len() >= 2
            && (0..scan.rates.len()).all(is_two_way)
            && search::spread([scan.start], exits).count() == scan.rates.len()
            && input.lines().all(|line| line.get(8..9) == Some(" "))
            && input.lines().all(|line| line.contains("valves") == line.contains(','))
    })
}

/// The lines, in any order. Valve 0 is `AA`, and those past the end of `rates` are broken.
fn describe(rng: &mut Rng, rates: &[u32], tunnels: &[Vec<usize>]) -> String {
    let mut names = iproduct!('A'..='Z', 'A'..='Z').map(|(a, b)| format!("{a}{b}")).collect_vec();
    rng.shuffle(&mut names[1..]);
    let line = |(valve, exits): (usize, &Vec<usize>)| {
        let lead =
            if exits.len() == 1 { "tunnel leads to valve" } else { "tunnels lead to valves" };
        let (rate, exits) =
            (rates.get(valve).unwrap_or(&0), exits.iter().map(|&to| &names[to]).join(", "));
        format!("Valve {} has flow rate={rate}; {lead} {exits}", names[valve])
    };
    let mut lines = tunnels.iter().enumerate().map(line).collect_vec();
    rng.shuffle(&mut lines);
    lines.join("\n")
}
