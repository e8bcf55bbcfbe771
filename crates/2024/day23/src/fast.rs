//! Triangles are counted from the link opposite a `t`. Part 2 is the same search, with a bit for
//! each computer in a set.

use std::array;

use advent_algo::ones;
use advent_puzzle::Result;

use crate::{NAMES, Network, Search, begins_with_t};

const WORDS: usize = NAMES.div_ceil(64);

#[derive(Clone, Copy, Default)]
struct Computers([u64; WORDS]);

impl Computers {
    /// Says whether it is new.
    fn insert(&mut self, computer: usize) -> bool {
        let (word, bit) = (&mut self.0[computer / 64], 1 << (computer % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones()).fold(0, u32::wrapping_add) as usize
    }
}

/// The links, each only once.
pub struct Links {
    /// For each computer, those after it in the alphabet that it is linked to.
    later: Vec<Computers>,
    /// For each computer, the second letters of the `t` names that it is linked to.
    t_names: Vec<u32>,
    pairs: Vec<[u16; 2]>,
}

impl Links {
    pub fn new(links: &[(usize, usize)]) -> Self {
        let (mut later, mut t_names) = (vec![Computers::default(); NAMES], vec![0; NAMES]);
        let t_bits: [u32; NAMES] = array::from_fn(|it| u32::from(begins_with_t(it)) << (it % 26));
        let mut pairs = Vec::with_capacity(links.len());
        for &(first, second) in links {
            if later[first].insert(second) {
                t_names[first] |= t_bits[second];
                t_names[second] |= t_bits[first];
                pairs.push([first as u16, second as u16]);
            }
        }
        Self { later, t_names, pairs }
    }
}

pub fn triangles(network: &Network) -> u32 {
    let Links { t_names, pairs, .. } = network.tuned();
    // A triangle is met once for each of its `t` names, so it counts a whole, a half or a third.
    let mut sixths = 0;
    for pair in pairs {
        let [first, second] = pair.map(usize::from);
        let share =
            [6, 3, 2][usize::from(begins_with_t(first)) + usize::from(begins_with_t(second))];
        sixths += share * (t_names[first] & t_names[second]).count_ones();
    }
    sixths / 6
}

fn grow(search: &mut Search, later: &[Computers], candidates: &Computers) -> Result<()> {
    search.note_group()?;
    let mut left = candidates.len();
    for (index, &word) in candidates.0.iter().enumerate() {
        for computer in ones(word).map(|bit| 64 * index + bit) {
            if !search.has_hope(left) {
                return Ok(());
            }
            left -= 1;
            let rest = candidates.and(&later[computer]);
            if search.has_hope(1 + rest.len()) {
                search.group.push(computer);
                grow(search, later, &rest)?;
                search.group.pop();
            }
        }
    }
    Ok(())
}

pub fn password(network: &Network) -> Result<String> {
    let (mut search, mut all) = (Search::new(), Computers([u64::MAX; WORDS]));
    all.0[WORDS - 1] >>= 64 * WORDS - NAMES;
    grow(&mut search, &network.tuned().later, &all)?;
    search.password()
}
