//! The rules as the puzzle tells them, on a list of leaves.

/// Each leaf's depth and value, from the left.
pub type Leaves = Vec<(u32, u16)>;

pub fn add(left: &Leaves, right: &Leaves) -> Leaves {
    let mut sum: Leaves = left.iter().chain(right).map(|leaf| (leaf.0 + 1, leaf.1)).collect();
    loop {
        if let Some(at) = sum.iter().position(|leaf| leaf.0 > 4) {
            let (low, high) = (sum.remove(at).1, sum[at].1);
            sum[at] = (4, 0);
            for (neighbour, value) in [(at.wrapping_sub(1), low), (at + 1, high)] {
                if let Some(leaf) = sum.get_mut(neighbour) {
                    leaf.1 += value;
                }
            }
        } else if let Some(at) = sum.iter().position(|leaf| leaf.1 > 9) {
            let (depth, value) = sum[at];
            sum[at] = (depth + 1, value.div_ceil(2));
            sum.insert(at, (depth + 1, value / 2));
        } else {
            return sum;
        }
    }
}

pub fn magnitude(leaves: Leaves) -> u16 {
    let mut stack = Leaves::new();
    for (mut depth, mut value) in leaves {
        while let Some((_, left)) = stack.pop_if(|top| top.0 == depth) {
            (depth, value) = (depth - 1, 3 * left + 2 * value);
        }
        stack.push((depth, value));
    }
    stack[0].1
}
