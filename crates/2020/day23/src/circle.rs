//! The circle of cups, and a move in it.

use std::iter::successors;

use itertools::Itertools;

use crate::Cup;

pub struct Circle<'a> {
    /// The cup clockwise of each cup. There is no cup 0.
    pub next: &'a mut [Cup],
    pub current: Cup,
}

impl<'a> Circle<'a> {
    /// The `first` cups, and then further ones in order until the table is full.
    pub fn new(first: &[Cup], next: &'a mut [Cup]) -> Self {
        let further = first.len() as Cup + 1..next.len() as Cup;
        for (cup, following) in
            first.iter().copied().chain(further).chain([first[0]]).tuple_windows()
        {
            next[cup as usize] = following;
        }
        Self { next, current: first[0] }
    }

    pub fn following(&self, cup: Cup) -> Cup {
        self.next[cup as usize]
    }

    /// The cups clockwise of `cup`, round and round.
    pub fn after(&self, cup: Cup) -> impl Iterator<Item = Cup> {
        successors(Some(cup), |&cup| Some(self.following(cup))).skip(1)
    }

    /// Makes a move, and gives the cups that followed the current one.
    pub fn make_move(&mut self) -> [Cup; 4] {
        let mut cup = self.current;
        let [first, second, third, upcoming] = [(); 4].map(|()| {
            cup = self.following(cup);
            cup
        });
        self.splice([self.current, first, second, third, upcoming]);
        [first, second, third, upcoming]
    }

    /// Makes a move, given the five cups from the current one on.
    #[inline(always)]
    pub fn splice(&mut self, [current, first, second, third, upcoming]: [Cup; 5]) {
        let mut destination = current;
        loop {
            destination =
                if destination > 1 { destination - 1 } else { self.next.len() as Cup - 1 };
            if destination != first && destination != second && destination != third {
                break;
            }
        }
        self.next[current as usize] = upcoming;
        self.next[third as usize] = std::mem::replace(&mut self.next[destination as usize], first);
        self.current = upcoming;
    }
}
