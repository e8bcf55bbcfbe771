//! Following the trail through new scores.
//!
//! Each step must wait for the score before, so several walkers take a stretch each. One can start
//! wherever all possible trails have merged, which they do within a few dozen places.

use std::array::from_fn;

const WALKERS: usize = 4;
const LONGEST_STEP: usize = 10;
/// Fewer scores are not worth dividing.
const FEW: usize = 2048;

/// A place that every trail from before `place` comes to, unless the scores end first.
fn meeting(scores: &[u8], mut place: usize) -> Option<usize> {
    let mut trails: u32 = (1 << LONGEST_STEP) - 1;
    while !trails.is_power_of_two() {
        trails = trails >> 1 | (trails & 1) << scores.get(place)?;
        place += 1;
    }
    Some(place + trails.trailing_zeros() as usize)
}

fn walk(scores: &[u8], mut place: usize, room: &mut [u8]) -> (usize, usize) {
    let mut count = 0;
    while let Some(&score) = scores.get(place) {
        room[count] = score;
        count += 1;
        place += 1 + usize::from(score);
    }
    (count, place)
}

/// Where the walkers start, and where the last one stops.
fn stretches(scores: &[u8], start: usize) -> Option<[usize; WALKERS + 1]> {
    let share = scores.len().checked_sub(start).filter(|&length| length > FEW)? / WALKERS;
    let mut marks = [scores.len(); WALKERS + 1];
    marks[0] = start;
    for (walker, mark) in marks.iter_mut().enumerate().take(WALKERS).skip(1) {
        *mark = meeting(scores, start + walker * share)?;
    }
    marks.is_sorted().then_some(marks)
}

/// Writes the scores on the trail from `start` to `room`, which is as long as `scores`. Gives their
/// count, and the trail's first place beyond them.
pub fn follow(scores: &[u8], start: usize, room: &mut [u8]) -> (usize, usize) {
    let Some(marks) = stretches(scores, start) else { return walk(scores, start, room) };
    let mut places: [usize; WALKERS] = from_fn(|walker| marks[walker]);
    let mut together = 0;
    loop {
        let left = (0..WALKERS).map(|walker| marks[walker + 1].saturating_sub(places[walker]));
        let steps = left.fold(usize::MAX, usize::min) / LONGEST_STEP;
        if steps == 0 {
            break;
        }
        // Each walker writes where its stretch begins.
        let starts = from_fn(|walker| marks[walker] + together..marks[walker] + together + steps);
        let Ok(mut rooms): Result<[_; WALKERS], _> = room.get_disjoint_mut(starts) else { break };
        for step in 0..steps {
            for (place, room) in places.iter_mut().zip(&mut rooms) {
                let score = scores[*place];
                room[step] = score;
                *place = place.wrapping_add(1 + usize::from(score));
            }
        }
        together += steps;
    }
    let (mut count, mut end) = (0, 0);
    for (walker, place) in places.into_iter().enumerate() {
        room.copy_within(marks[walker]..marks[walker] + together, count);
        let alone;
        (alone, end) = walk(&scores[..marks[walker + 1]], place, &mut room[count + together..]);
        count += together + alone;
    }
    (count, end)
}
