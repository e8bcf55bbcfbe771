//! A few earlier positions of a game, to notice when it repeats.

use std::ops::Range;

use crate::Card;

const SIGNATURES: usize = 4096;

pub struct History {
    /// Whether some kept position has each signature.
    is_signature: [bool; SIGNATURES],
    kept: Vec<Kept>,
    cards: Vec<Card>,
}

struct Kept {
    round: u64,
    signature: usize,
    /// Where each deck is in `cards`.
    decks: [Range<usize>; 2],
}

/// Tells most positions apart by their top cards and the size of the first deck.
#[inline(always)]
fn signature([first, second]: [Card; 2], size: usize) -> usize {
    (first ^ second << 6 ^ (size as Card) << 3) as usize % SIGNATURES
}

impl History {
    pub const fn new() -> Self {
        Self { is_signature: [false; SIGNATURES], kept: Vec::new(), cards: Vec::new() }
    }

    pub fn clear(&mut self) {
        for kept in self.kept.drain(..) {
            self.is_signature[kept.signature] = false;
        }
        self.cards.clear();
    }

    pub fn keep(&mut self, decks: [&[Card]; 2], round: u64) {
        let signature = signature(decks.map(|deck| deck[0]), decks[0].len());
        self.is_signature[signature] = true;
        let decks = decks.map(|deck| {
            self.cards.extend_from_slice(deck);
            self.cards.len() - deck.len()..self.cards.len()
        });
        self.kept.push(Kept { round, signature, decks });
    }

    /// A quick test that every kept position passes.
    #[inline(always)]
    pub fn may_hold(&self, tops: [Card; 2], first_size: usize) -> bool {
        self.is_signature[signature(tops, first_size)]
    }

    /// The round at which exactly this position was kept.
    #[inline]
    pub fn round_of(&self, decks: [&[Card]; 2]) -> Option<u64> {
        if !self.may_hold(decks.map(|deck| deck[0]), decks[0].len()) {
            return None;
        }
        let is_same = |kept: &&Kept| kept.decks.clone().map(|deck| &self.cards[deck]) == decks;
        self.kept.iter().find(is_same).map(|kept| kept.round)
    }
}
