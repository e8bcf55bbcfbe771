//! The run, a visit to a page of 512 slots at a time.
//!
//! What the machine does within a stretch of tape depends only on that stretch and on how it came
//! in, so each such visit is worked out once. Machines that sweep over a regular pattern pay the
//! same few visits again and again. Any other gets the same answer, only more slowly.
//!
//! A page is eight words, a word eight bytes and a byte eight slots. A visit to any of them that
//! has not been seen before is made of visits to its parts.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::Blueprint;

/// A machine that never repeats itself would otherwise fill memory.
const MOST_REMEMBERED: usize = 1 << 16;
const PARTS: usize = 8;

type Page = [u64; PARTS];

/// The machine's state, and which way it last moved. It enters a stretch at the end that faces it.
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

/// What a visit leaves behind. Only the run's last can be cut short, so none such is used again.
#[derive(Clone, Copy)]
struct Visit<T> {
    slots: T,
    head: Head,
    steps: u32,
}

impl<T> Visit<T> {
    fn map<U>(self, pack: impl Fn(T) -> U) -> Visit<U> {
        Visit { slots: pack(self.slots), head: self.head, steps: self.steps }
    }
}

/// Goes from part to part until the head leaves or the steps are up.
fn through<T: Copy>(
    (slots, head): ([T; PARTS], Head),
    most_steps: u32,
    mut visit_part: impl FnMut((T, Head), u32) -> Visit<T>,
) -> Visit<[T; PARTS]> {
    let mut whole = Visit { slots, head, steps: 0 };
    let mut place = if head.moved_right() { 0 } else { PARTS - 1 };
    while place < PARTS && whole.steps < most_steps {
        let part = visit_part((whole.slots[place], whole.head), most_steps - whole.steps);
        (whole.slots[place], whole.head) = (part.slots, part.head);
        whole.steps += part.steps;
        place = if part.head.moved_right() { place + 1 } else { place.wrapping_sub(1) };
    }
    whole
}

/// The visits so far to stretches of one size.
#[derive(Default)]
struct Memory<T>(FxHashMap<(T, Head), Visit<T>>);

impl<T: Copy + Eq + Hash> Memory<T> {
    fn recall(
        &mut self,
        entry: (T, Head),
        most_steps: u32,
        pay: impl FnOnce() -> Visit<T>,
    ) -> Visit<T> {
        if let Some(&visit) = self.0.get(&entry).filter(|visit| visit.steps <= most_steps) {
            return visit;
        }
        if self.0.len() == MOST_REMEMBERED {
            self.0.clear();
        }
        let visit = pay();
        self.0.insert(entry, visit);
        visit
    }
}

pub fn checksum(blueprint: &Blueprint) -> usize {
    let (mut bytes, mut words, mut pages) =
        (Memory::default(), Memory::default(), Memory::default());
    let step = |(slot, head): (bool, Head), _| {
        let rule = blueprint.rules[usize::from(head.0 / 2)][usize::from(slot)];
        Visit { slots: rule.write, head: Head::new(rule.next, rule.moves_right), steps: 1 }
    };
    let mut visit_byte = |(byte, head): (u8, Head), most| {
        bytes.recall((byte, head), most, || {
            let slots = std::array::from_fn(|bit| byte >> bit & 1 == 1);
            let pack = |slots: [bool; PARTS]| {
                slots.iter().rfold(0, |byte, &slot| byte << 1 | u8::from(slot))
            };
            through((slots, head), most, step).map(pack)
        })
    };
    let mut visit_word = |(word, head): (u64, Head), most| {
        words.recall((word, head), most, || {
            through((word.to_le_bytes(), head), most, &mut visit_byte).map(u64::from_le_bytes)
        })
    };

    // The pages to the left of the head and to its right, each with the nearest last.
    let (mut left, mut right) = (Vec::<Page>::new(), Vec::new());
    let (mut head, mut steps) = (Head::new(blueprint.start, true), blueprint.steps);
    while steps > 0 {
        let page = if head.moved_right() { right.pop() } else { left.pop() };
        let entry = (page.unwrap_or_default(), head);
        let visit = pages.recall(entry, steps, || through(entry, steps, &mut visit_word));
        (head, steps) = (visit.head, steps - visit.steps);
        if head.moved_right() { &mut left } else { &mut right }.push(visit.slots);
    }
    left.iter().chain(&right).flatten().map(|word| word.count_ones() as usize).sum()
}
