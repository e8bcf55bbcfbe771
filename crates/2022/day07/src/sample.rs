//! A random tree, walked depth first, whose files fill about two thirds of the disk.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = 180 * scale;
    let mut children = vec![Vec::new(); count];
    for child in 1..count {
        children[rng.usize(..child)].push(child);
    }
    let weights: Vec<Vec<u64>> = children
        .iter()
        .map(|inner| {
            let files = rng.usize(usize::from(inner.is_empty())..=3);
            (0..files).map(|_| rng.u64(1000..300_000)).collect()
        })
        .collect();
    let (total, used) = (weights.iter().flatten().sum::<u64>(), rng.u64(41_000_000..50_000_000));
    let listing = |directory: usize| {
        let inner = children[directory].iter().map(|&child| format!("dir {}", name(child)));
        let files = weights[directory].iter().zip(["dat", "log", "bin"]);
        let files = files.map(|(weight, kind)| {
            format!("{} {}.{kind}", weight * used / total, name(*weight as usize))
        });
        inner.chain(files).join("\n")
    };
    let mut log = vec!["$ cd /".to_owned()];
    walk(0, &children, &listing, &mut log);
    log.join("\n")
}

fn walk(
    directory: usize,
    children: &[Vec<usize>],
    listing: &dyn Fn(usize) -> String,
    log: &mut Vec<String>,
) {
    log.push(format!("$ ls\n{}", listing(directory)));
    for &child in &children[directory] {
        log.push(format!("$ cd {}", name(child)));
        walk(child, children, listing, log);
        log.push("$ cd ..".to_owned());
    }
}

fn name(number: usize) -> String {
    (0..4).map(|place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8)).collect()
}
