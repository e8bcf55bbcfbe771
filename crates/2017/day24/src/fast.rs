//! Merge the components that can only be used together, and never go on twice from the same set.
//!
//! Going further never hurts, so a bridge that reaches a port with one other way on takes it, and
//! picks up any component with two such ports on the way.

use std::ops::Add;

use advent_algo::{Names, ones};
use advent_puzzle::{Result, ensure};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::{Best, Component, Size};

const MOST_BRIDGES: usize = 4_000_000;
/// The number of the port with no pins.
const START: usize = 0;
/// Room for a real input's search, since growing the set costs more than filling it.
const USUAL_BRIDGES: usize = 7000;

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { length: self.length + other.length, strength: self.strength + other.strength }
    }
}

/// One or more components that are joined already.
#[derive(Clone, Copy)]
struct Span {
    ports: [usize; 2],
    size: Size,
}

impl Span {
    fn far_end(self, near: usize) -> usize {
        self.ports[0] ^ self.ports[1] ^ near
    }
}

/// Merges the two spans at each port that has only two, with the doubles between them.
fn merged(mut spans: Vec<Span>, ports: usize) -> Vec<Span> {
    for port in (0..ports).filter(|&port| port != START) {
        let leaving =
            spans.iter().filter(|span| (span.ports[0] == port) != (span.ports[1] == port));
        if let Some([one, other]) = leaving.collect_array() {
            let ports = [one.far_end(port), other.far_end(port)];
            let joined = spans.extract_if(.., |span| span.ports.contains(&port));
            let size = joined.fold(Size::default(), |size, span| size + span.size);
            spans.push(Span { ports, size });
        }
    }
    spans
}

struct Search {
    spans: Vec<Span>,
    /// The set of spans that fit each port.
    fitting: Vec<u128>,
    doubles: u128,
    /// A set of spans also fixes the port that its bridge ends on.
    seen: FxHashSet<u128>,
    best: Best,
}

impl Search {
    fn extend(&mut self, port: usize, mut used: u128, mut size: Size) {
        for double in ones(self.fitting[port] & self.doubles & !used) {
            (used, size) = (used | 1 << double, size + self.spans[double].size);
        }
        let choices = self.fitting[port] & !used;
        if choices == 0 {
            self.best.consider(size);
        } else if choices.is_power_of_two()
            || (self.seen.len() <= MOST_BRIDGES && self.seen.insert(used))
        {
            for choice in ones(choices) {
                let span = self.spans[choice];
                self.extend(span.far_end(port), used | 1 << choice, size + span.size);
            }
        }
    }
}

pub fn best(components: &[Component]) -> Result<Best> {
    let mut kinds = Names::new();
    kinds.intern(0);
    let span = |component: &Component| Span {
        ports: component.0.map(|pins| kinds.intern(pins)),
        size: Size { length: 1, strength: component.strength() },
    };
    let spans = components.iter().map(span).collect();
    let ports = kinds.len();
    let spans = merged(spans, ports);
    let (mut fitting, mut doubles) = (vec![0; ports], 0);
    for (index, &Span { ports: [one, other], .. }) in spans.iter().enumerate() {
        fitting[one] |= 1 << index;
        fitting[other] |= 1 << index;
        doubles |= u128::from(one == other) << index;
    }
    let seen = FxHashSet::with_capacity_and_hasher(USUAL_BRIDGES, FxBuildHasher);
    let mut search = Search { spans, fitting, doubles, seen, best: Best::default() };
    search.extend(START, 0, Size::default());
    ensure!(search.seen.len() <= MOST_BRIDGES, "there are over {MOST_BRIDGES} bridges to try");
    Ok(search.best)
}
