//! Things that each lead to one other, ranked so that "does this lead to that?" is one comparison.

/// Each cycle is cut after one of its members, which becomes the root of a tree.
pub struct Forest {
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// This node and those that lead to it have the `size` ranks from `rank` on.
    pub rank: u32,
    pub size: u32,
    /// Where its root leads, across the cut.
    pub after_root: u32,
}

impl Forest {
    pub fn new(next: &[u32]) -> Self {
        let mut waiting_for = vec![0_u32; next.len()];
        for &to in next {
            waiting_for[to as usize] += 1;
        }
        // Leaves come first, and then whatever has nothing left that leads to it.
        let mut order: Vec<usize> = (0..next.len()).filter(|&it| waiting_for[it] == 0).collect();
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            let to = next[node] as usize;
            waiting_for[to] -= 1;
            order.extend((waiting_for[to] == 0).then_some(to));
            done += 1;
        }
        let mut is_root = vec![false; next.len()];
        for first in 0..next.len() {
            let mut node = first;
            while std::mem::take(&mut waiting_for[node]) > 0 {
                order.push(node);
                is_root[node] = next[node] as usize == first;
                node = next[node] as usize;
            }
        }

        let mut nodes = vec![Node { rank: 0, size: 1, after_root: 0 }; next.len()];
        let mut ranked = 0;
        for &node in &order {
            // For now a rank counts from the parent's.
            let size = nodes[node].size;
            let taken =
                if is_root[node] { &mut ranked } else { &mut nodes[next[node] as usize].size };
            nodes[node].rank = std::mem::replace(taken, *taken + size);
        }
        for &node in order.iter().rev() {
            let parent = nodes[next[node] as usize];
            let (base, after_root) =
                if is_root[node] { (0, next[node]) } else { (parent.rank, parent.after_root) };
            nodes[node].rank += base;
            nodes[node].after_root = after_root;
        }
        Self { nodes }
    }
}
