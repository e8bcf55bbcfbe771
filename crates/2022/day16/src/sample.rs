//! Fifteen working valves, joined by corridors of broken ones. The fastest are the furthest.

use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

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
