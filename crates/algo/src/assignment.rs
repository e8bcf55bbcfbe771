//! The one way to give each of several things an option of its own.

/// Why [`assign_uniquely`] has no answer. Each holds the index of a thing that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unassignable {
    /// No assignment exists: the others need every option that this thing has.
    Impossible(usize),
    /// Several assignments exist, and this thing's option is not the same in all of them.
    Undecided(usize),
}

/// Gives each thing one of its `candidates`, and no option to two things, if exactly one assignment
/// does. There may be more options than things, and the order of neither matters.
///
/// Time is at most cubic in the number of things, and memory follows the highest option.
///
/// ```
/// use advent_algo::{Unassignable, assign_uniquely};
///
/// assert_eq!(assign_uniquely(&[vec![4, 7], vec![4]]), Ok(vec![7, 4]));
/// assert_eq!(assign_uniquely(&[vec![4], vec![4, 7, 9]]), Err(Unassignable::Undecided(1)));
/// ```
pub fn assign_uniquely(candidates: &[Vec<usize>]) -> Result<Vec<usize>, Unassignable> {
    let options = candidates.iter().flatten().max().map_or(0, |highest| highest + 1);
    let mut assignment =
        Assignment { candidates, choices: vec![0; candidates.len()], owners: vec![None; options] };
    let mut open: Vec<usize> = (0..candidates.len()).collect();
    // By Hall's theorem, things that all have two options left have no assignment or several. So
    // elimination is enough to find a unique one.
    loop {
        let before = open.len();
        open.retain(|&thing| !assignment.settle(thing));
        match open.len() {
            0 => return Ok(assignment.choices),
            left if left == before => return Err(assignment.explain(&open)),
            _ => {}
        }
    }
}

struct Assignment<'a> {
    candidates: &'a [Vec<usize>],
    choices: Vec<usize>,
    owners: Vec<Option<usize>>,
}

impl Assignment<'_> {
    fn give(&mut self, thing: usize, option: usize) {
        (self.choices[thing], self.owners[option]) = (option, Some(thing));
    }

    /// Gives `thing` its option if it has exactly one left.
    fn settle(&mut self, thing: usize) -> bool {
        let mut free =
            self.candidates[thing].iter().filter(|&&option| self.owners[option].is_none());
        let Some(&option) = free.next() else { return false };
        let is_forced = free.all(|&other| other == option);
        if is_forced {
            self.give(thing, option);
        }
        is_forced
    }

    /// Finds `thing` an option, moving others along to theirs if need be.
    fn make_room(&mut self, thing: usize) -> bool {
        let mut displaced_by = vec![None; self.choices.len()];
        let mut movers = vec![thing];
        while let Some(mut mover) = movers.pop() {
            for &candidate in &self.candidates[mover] {
                let Some(owner) = self.owners[candidate] else {
                    let mut option = candidate;
                    while let Some(next) = displaced_by[mover] {
                        let vacated = self.choices[mover];
                        self.give(mover, option);
                        (mover, option) = (next, vacated);
                    }
                    self.give(thing, option);
                    return true;
                };
                if displaced_by[owner].is_none() {
                    displaced_by[owner] = Some(mover);
                    movers.push(owner);
                }
            }
        }
        false
    }

    /// Says what is wrong with the `open` things, of which elimination can settle none.
    fn explain(mut self, open: &[usize]) -> Unassignable {
        let settled = self.owners.clone();
        if let Some(&thing) = open.iter().find(|&&thing| !self.make_room(thing)) {
            return Unassignable::Impossible(thing);
        }
        // Going from each thing to the owner of its second choice ends at a free option or in a
        // ring. Either allows a change.
        let rival = |thing: usize| {
            let is_spare =
                |&&option: &&usize| settled[option].is_none() && option != self.choices[thing];
            self.candidates[thing].iter().find(is_spare).and_then(|&option| self.owners[option])
        };
        Unassignable::Undecided(open.iter().fold(open[0], |thing, _| rival(thing).unwrap_or(thing)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fastrand::Rng;

    fn every_assignment(candidates: &[Vec<usize>]) -> Vec<Vec<usize>> {
        let Some((last, others)) = candidates.split_last() else { return vec![Vec::new()] };
        let extend = |start: Vec<usize>| -> Vec<_> {
            let free = last.iter().filter(|option| !start.contains(option));
            free.map(|&option| [&start[..], &[option]].concat()).collect()
        };
        every_assignment(others).into_iter().flat_map(extend).collect()
    }

    #[test]
    fn a_candidate_listed_twice_is_one_candidate() {
        assert_eq!(assign_uniquely(&[vec![2, 2]]), Ok(vec![2]));
    }

    #[test]
    fn agrees_with_listing_every_assignment() {
        let (mut rng, mut outcomes) = (Rng::with_seed(0), [0; 3]);
        for _ in 0..3000 {
            let (things, options) = (rng.usize(..6), rng.usize(1..7));
            let mut some_options = || (0..options).filter(|_| rng.u8(..5) < 2).collect();
            let candidates: Vec<Vec<_>> = (0..things).map(|_| some_options()).collect();
            let all = every_assignment(&candidates);
            let (outcome, is_right) = match assign_uniquely(&candidates) {
                Ok(only) => (0, all == [only]),
                Err(Unassignable::Impossible(_)) => (1, all.is_empty()),
                Err(Unassignable::Undecided(thing)) => {
                    (2, all.iter().any(|other| other[thing] != all[0][thing]))
                }
            };
            assert!(is_right, "{candidates:?}");
            outcomes[outcome] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
    }
}
