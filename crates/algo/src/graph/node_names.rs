//! The names of a graph's nodes. [`Names`](crate::Names) of `String` would allocate for each.

use rustc_hash::{FxBuildHasher, FxHashMap};

#[derive(Clone, Debug, Default)]
pub(super) struct NodeNames {
    /// Every name, one after the other.
    text: String,
    /// Where each node's name ends in `text`.
    ends: Vec<usize>,
    by_short_name: FxHashMap<u64, usize>,
    by_long_name: FxHashMap<Box<str>, usize>,
}

impl NodeNames {
    pub fn with_capacity(nodes: usize) -> Self {
        Self {
            ends: Vec::with_capacity(nodes),
            by_short_name: FxHashMap::with_capacity_and_hasher(nodes, FxBuildHasher),
            ..Self::default()
        }
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<usize> {
        match packed(name) {
            Some(short) => self.by_short_name.get(&short).copied(),
            None => self.by_long_name.get(name).copied(),
        }
    }

    /// Gives the next number to a name that has none.
    pub fn push(&mut self, name: &str) -> usize {
        let node = self.ends.len();
        match packed(name) {
            Some(short) => self.by_short_name.insert(short, node),
            None => self.by_long_name.insert(name.into(), node),
        };
        self.text.push_str(name);
        self.ends.push(self.text.len());
        node
    }

    pub fn name(&self, node: usize) -> &str {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..self.ends[node]]
    }
}

/// A short name as one number, which is quicker to hash and compare. A leading 1 marks its length.
#[inline]
fn packed(name: &str) -> Option<u64> {
    let pack = || name.bytes().fold(1, |number, byte| number << 8 | u64::from(byte));
    (name.len() < size_of::<u64>()).then(pack)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_any_length_stay_apart() {
        let all = ["", "\0", "a", "\0a", "é", "seventh", "Xseventh", "Yseventh", "\u{1}seventh"];
        let mut names = NodeNames::default();
        for (node, name) in all.into_iter().enumerate() {
            assert_eq!((names.get(name), names.push(name)), (None, node));
        }
        for (node, name) in all.into_iter().enumerate() {
            assert_eq!((names.get(name), names.name(node)), (Some(node), name));
        }
    }
}
