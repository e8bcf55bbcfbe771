//! The run, a visit to a block of 64 slots at a time.
//!
//! A visit that has not been seen is made of visits to the block's bytes, which a table keeps, and
//! those are made of single steps.

use rustc_hash::FxHashMap;

use crate::Blueprint;

/// A machine that never repeats itself would otherwise fill memory.
const MOST_REMEMBERED: usize = 1 << 16;

/// The machine's state, and which way it last moved. It enters a block at the end that faces it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Head(u8);

impl Head {
    fn new(state: u8, moved_right: bool) -> Self {
        Self(2 * state + u8::from(moved_right))
    }

    fn moved_right(self) -> bool {
        self.0 % 2 == 1
    }
}

/// What a visit leaves behind. The leftmost slot is the lowest bit.
#[derive(Clone, Copy)]
struct Visit {
    slots: u64,
    head: Head,
    steps: u32,
}

/// Goes through a block of eight parts of `width` slots, until the head leaves or the steps are up.
#[inline(always)]
fn through(
    width: u32,
    (slots, head): (u64, Head),
    most_steps: u32,
    mut visit_part: impl FnMut((u64, Head), u32) -> Visit,
) -> Visit {
    let mut whole = Visit { slots, head, steps: 0 };
    let mut shift = if head.moved_right() { 0 } else { 7 * width };
    while shift < 8 * width && whole.steps < most_steps {
        let before = whole.slots >> shift & ((1 << width) - 1);
        let part = visit_part((before, whole.head), most_steps - whole.steps);
        let slots = whole.slots ^ (before ^ part.slots) << shift;
        whole = Visit { slots, head: part.head, steps: whole.steps + part.steps };
        shift = if part.head.moved_right() { shift + width } else { shift.wrapping_sub(width) };
    }
    whole
}

/// A remembered visit may have been cut short, but only if it was the last of all.
struct Memory<'a> {
    blueprint: &'a Blueprint,
    bytes: Vec<Option<Visit>>,
    blocks: FxHashMap<(u64, Head), Visit>,
}

impl Memory<'_> {
    fn visit_byte(&mut self, entry: (u64, Head), most_steps: u32) -> Visit {
        let step = |(slot, head): (u64, Head), _| {
            let rule = self.blueprint.rules[usize::from(head.0 / 2)][slot as usize];
            Visit {
                slots: rule.write.into(),
                head: Head::new(rule.next, rule.moves_right),
                steps: 1,
            }
        };
        match &mut self.bytes[usize::from(entry.1.0) << 8 | entry.0 as usize] {
            Some(visit) if visit.steps <= most_steps => *visit,
            unknown => *unknown.insert(through(1, entry, most_steps, step)),
        }
    }

    fn visit_block(&mut self, entry: (u64, Head), most_steps: u32) -> Visit {
        if let Some(&visit) = self.blocks.get(&entry).filter(|visit| visit.steps <= most_steps) {
            return visit;
        }
        let visit = through(8, entry, most_steps, |entry, most| self.visit_byte(entry, most));
        if self.blocks.len() == MOST_REMEMBERED {
            self.blocks.clear();
        }
        self.blocks.insert(entry, visit);
        visit
    }
}

pub fn checksum(blueprint: &Blueprint) -> usize {
    let states =
        blueprint.rules.iter().flatten().map(|rule| rule.next).fold(blueprint.start, u8::max) + 1;
    let bytes = vec![None; 2 * 256 * usize::from(states)];
    let mut memory = Memory { blueprint, bytes, blocks: FxHashMap::default() };
    // The blocks to the left of the head and to its right, each with the nearest last.
    let (mut left, mut right) = (Vec::new(), Vec::new());
    let (mut head, mut steps) = (Head::new(blueprint.start, true), blueprint.steps);
    while steps > 0 {
        let block = if head.moved_right() { right.pop() } else { left.pop() };
        let visit = memory.visit_block((block.unwrap_or(0), head), steps);
        (head, steps) = (visit.head, steps - visit.steps);
        if head.moved_right() { &mut left } else { &mut right }.push(visit.slots);
    }
    left.iter().chain(&right).map(|block| block.count_ones() as usize).sum()
}
