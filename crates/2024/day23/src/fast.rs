//! The same counting and the same search, with a bit for each computer in a set.

use std::array;

use advent_algo::ones;
use advent_puzzle::Result;
use itertools::Itertools;

use crate::{NAMES, Network, Search};

/// A word for each first letter, with a bit for each second letter.
#[derive(Clone, Copy, Default)]
struct Computers([u32; 26]);

impl Computers {
    fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|first| self.0[first] & other.0[first]))
    }

    fn contains(&self, computer: usize) -> bool {
        self.0[computer / 26] >> (computer % 26) & 1 == 1
    }

    fn list(&self) -> Vec<usize> {
        let mut computers = Vec::with_capacity(16);
        for (first, &word) in self.0.iter().enumerate() {
            computers.extend(ones(word).map(|second| 26 * first + second));
        }
        computers
    }
}

/// For each computer, those after it in the alphabet that it is linked to.
fn later_links(network: &Network) -> Vec<Computers> {
    let mut later = vec![Computers::default(); NAMES];
    for &(first, second) in &network.0 {
        later[first].0[second / 26] |= 1 << (second % 26);
    }
    later
}

pub fn triangles(network: &Network) -> u32 {
    let links = later_links(network);
    let t = usize::from(b't' - b'a');
    let mut triangles = 0;
    for (first, later) in links.iter().enumerate().take(26 * (t + 1)) {
        for second in later.list() {
            let thirds = later.and(&links[second]).0;
            let counted =
                if first / 26 == t || second / 26 == t { &thirds } else { &thirds[t..=t] };
            triangles += counted.iter().map(|word| word.count_ones()).sum::<u32>();
        }
    }
    triangles
}

fn grow(search: &mut Search, links: &[Computers], candidates: &[usize]) -> Result<()> {
    search.note_group()?;
    for (index, &computer) in candidates.iter().enumerate() {
        if !search.has_hope(candidates.len() - index) {
            break;
        }
        let linked = &links[computer];
        let rest = if search.group.is_empty() {
            linked.list()
        } else {
            candidates[index + 1..].iter().copied().filter(|&it| linked.contains(it)).collect()
        };
        search.group.push(computer);
        grow(search, links, &rest)?;
        search.group.pop();
    }
    Ok(())
}

pub fn password(network: &Network) -> Result<String> {
    let mut search = Search::new();
    grow(&mut search, &later_links(network), &(0..NAMES).collect_vec())?;
    search.password()
}
