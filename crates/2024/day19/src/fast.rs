//! Passes the ways to reach a stripe on to the end of each towel that starts there. A trie finds
//! those towels in one walk.

use crate::{COLOURS, Onsen};

/// Prefix 0 begins no towel, and leads only to itself.
const ROOT: usize = 1;
/// Most walks end within this many stripes, and going on blindly is cheaper than guessing where.
const BLIND_STEPS: usize = 5;

/// The ways to make each design. A count sticks at `u64::MAX`.
pub fn ways<'a>(onsen: &'a Onsen) -> &'a [u64] {
    onsen.ways.get_or_init(|| {
        let mut trie = Trie { prefixes: vec![Prefix::default(); ROOT + 1] };
        for towel in &onsen.towels {
            trie.add_towel(towel);
        }
        onsen.designs.iter().map(|design| trie.ways_to_make(design)).collect()
    })
}

/// A stripe's place among the colours, found without a branch.
fn place(stripe: u8) -> u8 {
    (0..).zip(COLOURS).map(|(place, colour)| place * u8::from(colour == stripe)).sum()
}

#[derive(Clone, Default)]
struct Prefix {
    /// The prefix that each colour leads to.
    longer: [u32; COLOURS.len()],
    is_towel: bool,
}

struct Trie {
    prefixes: Vec<Prefix>,
}

impl Trie {
    fn add_towel(&mut self, towel: &str) {
        let mut prefix = ROOT;
        for colour in towel.bytes().map(place).map(usize::from) {
            if self.prefixes[prefix].longer[colour] == 0 {
                self.prefixes[prefix].longer[colour] = self.prefixes.len() as u32;
                self.prefixes.push(Prefix::default());
            }
            prefix = self.prefixes[prefix].longer[colour] as usize;
        }
        self.prefixes[prefix].is_towel = true;
    }

    fn ways_to_make(&self, design: &str) -> u64 {
        let padded: Vec<u8> = design.bytes().map(place).chain([0; BLIND_STEPS]).collect();
        let mut ways = vec![0_u64; padded.len() + 1];
        ways[0] = 1;
        for start in 0..design.len() {
            let (so_far, mut prefix) = (ways[start], ROOT);
            let mut step = |end: usize, prefix: usize| {
                let longer = self.prefixes[prefix].longer[usize::from(padded[end])] as usize;
                let more = so_far * u64::from(self.prefixes[longer].is_towel);
                ways[end + 1] = ways[end + 1].saturating_add(more);
                longer
            };
            for stripe in 0..BLIND_STEPS {
                prefix = step(start + stripe, prefix);
            }
            let mut end = start + BLIND_STEPS;
            while prefix != 0 && end < design.len() {
                (prefix, end) = (step(end, prefix), end + 1);
            }
        }
        ways[design.len()]
    }
}
