//! Playing rounds.
//!
//! Each deck is a stretch of a long strip. A round takes one card from the front of both, so they
//! share one `top`, and puts two behind the winner's.

use advent_algo::Budget;
use advent_puzzle::Result;

use super::history::History;
use crate::{Card, Deal, MOST_CARDS};

/// The rounds that a strip has room for before its deck is moved back to the start.
const ROOM: usize = 256;
/// A power of two, so that one cheap remainder proves a place to be on the strip.
const STRIP: usize = (MOST_CARDS + ROOM + 2).next_power_of_two();
/// The first round whose position is kept. Most sub-games are over by then.
const FIRST_KEPT: u64 = 32;
/// The most rounds played and cards dealt to sub-games.
const MOST_WORK: u64 = 300_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Plain,
    Recursive,
}

pub enum End {
    /// Player 0 or 1 has all the cards.
    Won {
        player: usize,
    },
    Repeats {
        period: u64,
    },
}

pub struct Game {
    rules: Rules,
    strips: [Box<[Card; STRIP + 1]>; 2],
    top: usize,
    ends: [usize; 2],
    history: History,
    budget: Budget,
    /// Kept between sub-games, for its memory.
    inner: Option<Box<Game>>,
}

impl Game {
    pub fn new(Deal([first, second]): &Deal, rules: Rules) -> Self {
        let mut game = Self::empty(rules);
        game.deal([first, second]);
        game
    }

    fn empty(rules: Rules) -> Self {
        let strips = [(); 2].map(|()| Box::new([0; STRIP + 1]));
        let budget = Budget::new(MOST_WORK).counting("rounds and cards dealt");
        Self { rules, strips, top: 0, ends: [0; 2], history: History::new(), budget, inner: None }
    }

    fn deal(&mut self, decks: [&[Card]; 2]) {
        for (strip, deck) in self.strips.iter_mut().zip(decks) {
            strip[..deck.len()].copy_from_slice(deck);
        }
        (self.top, self.ends) = (0, decks.map(<[Card]>::len));
    }

    #[inline]
    pub fn deck(&self, player: usize) -> &[Card] {
        &self.strips[player][self.top..self.ends[player]]
    }

    pub fn decks(&self) -> [&[Card]; 2] {
        [self.deck(0), self.deck(1)]
    }

    pub fn play(&mut self) -> Result<End> {
        self.history.clear();
        let (mut round, mut next_kept, mut charged) = (0, FIRST_KEPT, 0);
        let end = loop {
            round += self.play_simple_rounds(next_kept - round);
            let decks = [0, 1].map(|player| &self.strips[player][self.top..self.ends[player]]);
            if decks[0].is_empty() || decks[1].is_empty() {
                break End::Won { player: usize::from(decks[0].is_empty()) };
            }
            if let Some(earlier) = self.history.round_of(decks) {
                break End::Repeats { period: round - earlier };
            }
            if round == next_kept {
                self.history.keep(decks, round);
                self.budget.spend(round - charged)?;
                (next_kept, charged) = (round + round / 2, round);
            }
            self.play_round()?;
            round += 1;
        };
        self.budget.spend(round - charged)?;
        Ok(end)
    }

    pub fn play_round(&mut self) -> Result<()> {
        if self.top >= ROOM {
            self.rewind();
        }
        let cards = [self.strips[0][self.top], self.strips[1][self.top]];
        self.top += 1;
        let can_cover = |player: usize| cards[player] as usize <= self.deck(player).len();
        let winner = if self.rules == Rules::Recursive && can_cover(0) && can_cover(1) {
            usize::from(!self.first_wins_sub_game(cards)?)
        } else {
            usize::from(cards[1] > cards[0])
        };
        self.strips[winner][self.ends[winner]..][..2]
            .copy_from_slice(&[cards[winner], cards[1 - winner]]);
        self.ends[winner] += 2;
        Ok(())
    }

    /// Plays up to `most` rounds that go to the higher card, and says how many. It stops at a
    /// position that may be the end, a sub-game, or a repeat. Nearly all
    /// rounds are played here, with no branch on who wins.
    fn play_simple_rounds(&mut self, most: u64) -> u64 {
        let (start, last) = (self.top, ROOM.min(self.top + most as usize));
        let [mut first_end, mut second_end] = self.ends;
        let ([first_strip, second_strip], mut top) = (&mut self.strips, start);
        while top < last && top != first_end && top != second_end {
            let (first, second) = (first_strip[top], second_strip[top]);
            // Negative when the cards under this one can cover it.
            let lack = |card: Card, end: usize| {
                (top as i64).wrapping_add(card.into()).wrapping_sub(end as i64)
            };
            if lack(first, first_end) & lack(second, second_end) < 0
                || self.history.may_hold([first, second], first_end.wrapping_sub(top))
            {
                break;
            }
            // Both decks are offered the cards, and only the winner's grows to take them in.
            first_strip[first_end % STRIP..][..2].copy_from_slice(&[first, second]);
            second_strip[second_end % STRIP..][..2].copy_from_slice(&[second, first]);
            let gain = 2 * usize::from(first > second);
            (first_end, second_end) =
                (first_end.wrapping_add(gain), second_end.wrapping_add(2 - gain));
            top += 1;
        }
        (self.top, self.ends) = (top, [first_end, second_end]);
        (top - start) as u64
    }

    #[cold]
    fn rewind(&mut self) {
        for (strip, end) in self.strips.iter_mut().zip(&mut self.ends) {
            strip.copy_within(self.top..*end, 0);
            *end -= self.top;
        }
        self.top = 0;
    }

    #[inline(never)]
    fn first_wins_sub_game(&mut self, counts: [Card; 2]) -> Result<bool> {
        self.budget.spend((counts[0] + counts[1]).into())?;
        let decks =
            [0, 1].map(|player| &self.strips[player][self.top..][..counts[player] as usize]);
        let [first_highest, second_highest] =
            decks.map(|deck| deck.iter().copied().fold(0, Card::max));
        if first_highest > second_highest {
            return Ok(true);
        }

        let inner = self.inner.get_or_insert_with(|| Box::new(Self::empty(Rules::Recursive)));
        inner.deal(decks);
        std::mem::swap(&mut inner.budget, &mut self.budget);
        let end = inner.play()?;
        std::mem::swap(&mut inner.budget, &mut self.budget);
        Ok(!matches!(end, End::Won { player: 1 }))
    }
}
