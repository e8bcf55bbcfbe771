//! Counts all the falls in one pass, with a tree of dominators.
//!
//! A brick falls exactly when one is taken that lies on its every way down to the ground. Call the
//! nearest of those its keystone. The others are the keystone's keystone and so on, so a brick
//! falls as many times as it has ancestors in the tree of keystones, not counting the ground.

use crate::{GROUND, Pile};

#[derive(Clone, Copy)]
struct Node {
    keystone: usize,
    depth: usize,
    /// An ancestor 1, 3, 7, 15, ... levels down, so that a tall tree is crossed in few steps. How
    /// far it is depends only on the depth.
    jump: usize,
}

struct Tree(Vec<Node>);

impl Tree {
    fn depth(&self, brick: usize) -> usize {
        self.0[brick].depth
    }

    fn add(&mut self, keystone: usize) {
        let Node { depth, jump: near, .. } = self.0[keystone];
        let far = self.0[near].jump;
        let are_equally_long = depth - self.depth(near) == self.depth(near) - self.depth(far);
        let jump = if are_equally_long { far } else { keystone };
        self.0.push(Node { keystone, depth: depth + 1, jump });
    }

    fn nearest_common_ancestor(&self, one: usize, other: usize) -> usize {
        let (mut low, mut high) =
            if self.depth(one) < self.depth(other) { (one, other) } else { (other, one) };
        while self.depth(high) > self.depth(low) {
            let Node { keystone, jump, .. } = self.0[high];
            high = if self.depth(jump) >= self.depth(low) { jump } else { keystone };
        }
        while low != high {
            let (a, b) = (self.0[low], self.0[high]);
            (low, high) =
                if a.jump == b.jump { (a.keystone, b.keystone) } else { (a.jump, b.jump) };
        }
        low
    }
}

pub fn total_falls(pile: &Pile) -> u64 {
    let mut tree = Tree(Vec::with_capacity(pile.bricks.len()));
    tree.0.push(Node { keystone: GROUND, depth: 0, jump: GROUND });
    let mut falls = 0;
    for brick in pile.numbers() {
        let supports = pile.supports_of(brick);
        let keystone = supports.reduce(|a, b| tree.nearest_common_ancestor(a, b)).unwrap_or(GROUND);
        falls += tree.depth(keystone) as u64;
        tree.add(keystone);
    }
    falls
}
