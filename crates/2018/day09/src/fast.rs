//! Which marbles are taken out, found without a circle.
//!
//! Write the queue on a tape and never erase it. From the second round on, a round reads 16 places
//! further and writes 37: each either a new marble or a copy of what it read. So a place leads back
//! through a few copies to a marble. Places that are evenly spaced stay so, once they are dealt
//! into 37 hands, and one trace then serves the whole hand.

use crate::{Circle, ROUND};

const READ: usize = 16;
const WRITTEN: usize = 37;
/// The places that the first round leaves.
const OPENING: usize = 19;

/// Evenly spaced numbers.
#[derive(Clone, Copy)]
struct Run {
    first: usize,
    step: usize,
}

impl Run {
    fn at(self, index: usize) -> usize {
        self.first + index * self.step
    }

    fn hand(self, index: usize) -> Self {
        Self { first: self.at(index), step: self.step * WRITTEN }
    }
}

enum Source {
    Marble(usize),
    Copy(usize),
}

/// Where a place after the opening gets its marble from.
fn source(place: usize) -> Source {
    let (round, offset) = ((place - OPENING) / WRITTEN, (place - OPENING) % WRITTEN);
    let (marbles, read) = (ROUND * (round + 1), READ * round);
    match offset {
        // The round before moved its last three marbles, and their neighbours, to the front.
        2 | 6 | 10 => Source::Marble(marbles - 3 + offset / 4),
        0 | 4 | 8 => Source::Copy(read + offset / 4),
        36 => Source::Marble(marbles + 19),
        _ if offset % 2 == 1 => Source::Marble(marbles + 1 + offset / 2),
        _ => Source::Copy(read + offset / 2 - 3),
    }
}

struct Tape {
    opening: Vec<u32>,
    scores: Vec<u64>,
}

impl Tape {
    fn marble(&self, mut place: usize) -> usize {
        while place >= OPENING {
            match source(place) {
                Source::Marble(marble) => return marble,
                Source::Copy(earlier) => place = earlier,
            }
        }
        self.opening[place] as usize
    }

    /// Scores `count` of the marbles `scoring`, which take out those at `places`.
    fn trace(&mut self, scoring: Run, places: Run, count: usize) {
        let alone = if count < 2 * WRITTEN {
            count
        } else {
            OPENING.saturating_sub(places.first).div_ceil(places.step)
        };
        for index in 0..alone {
            let (marble, players) = (scoring.at(index), self.scores.len());
            self.scores[marble % players] += (marble + self.marble(places.at(index))) as u64;
        }
        for hand in alone..count.min(alone + WRITTEN) {
            let (scoring, count) = (scoring.hand(hand), (count - hand).div_ceil(WRITTEN));
            let spaced = |first, per_round| Run { first, step: per_round * places.step };
            match source(places.at(hand)) {
                Source::Marble(marble) => self.score(scoring, spaced(marble, ROUND), count),
                Source::Copy(place) => self.trace(scoring, spaced(place, READ), count),
            }
        }
    }

    fn score(&mut self, scoring: Run, taken: Run, count: usize) {
        let players = self.scores.len();
        let (mut player, skipped) = (scoring.first % players, scoring.step % players);
        let mut points = (scoring.first + taken.first) as u64;
        for _ in 0..count {
            self.scores[player] += points;
            points += (scoring.step + taken.step) as u64;
            player += skipped;
            player = player.min(player.wrapping_sub(players));
        }
    }
}

pub fn high_score(players: usize, rounds: usize) -> u64 {
    let Some(later_rounds) = rounds.checked_sub(1) else { return 0 };
    let (mut circle, mut scores) = (Circle::new(), vec![0; players]);
    scores[ROUND % players] = (ROUND + circle.play_round(ROUND)) as u64;
    let mut opening = Vec::from(circle.0);
    // The three newest marbles are never on the tape at the front: `source` knows them.
    opening.retain(|&marble| (marble as usize) < ROUND - 3);
    let mut tape = Tape { opening, scores };
    let scoring = Run { first: 2 * ROUND, step: ROUND };
    // A round takes out the last marble that it reads past.
    tape.trace(scoring, Run { first: READ - 1, step: READ }, later_rounds);
    tape.scores.into_iter().fold(0, u64::max)
}
