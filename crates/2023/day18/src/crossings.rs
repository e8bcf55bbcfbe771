//! Pick's theorem holds only for a loop that never touches itself, so that is checked.

use advent_grid::Bounds;
use advent_puzzle::{Error, Result};

/// `cuts` has the cells of each move, in order, with its line.
pub fn check_apart(cuts: &[(Bounds, usize)]) -> Result<()> {
    let mut from_left: Vec<_> = cuts.iter().map(|&(cut, _)| cut).enumerate().collect();
    from_left.sort_unstable_by_key(|(_, cut)| cut.min.x);
    for (rank, &(one, cut)) in from_left.iter().enumerate() {
        for &(other, later) in
            from_left[rank + 1..].iter().take_while(|(_, later)| later.min.x <= cut.max.x)
        {
            let are_joined = [1, cuts.len() - 1].contains(&one.abs_diff(other));
            if (later.min.y <= cut.max.y) & (cut.min.y <= later.max.y) & !are_joined {
                let message = format!("the trench meets that of line {}", cuts[one.min(other)].1);
                return Err(Error::new(message).at(cuts[one.max(other)].1, 1));
            }
        }
    }
    Ok(())
}
