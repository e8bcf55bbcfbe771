//! Playing rounds.
//!
//! Each deck is a stretch of a long strip. A round takes one card from the front of both, so they
//! share one `top`. It writes the two cards behind both decks, and only the winner's grows to take
//! them in, which spares a branch that no processor could predict.

use advent_puzzle::{Result, ensure};

use crate::Deal;

pub type Card = u32;

/// The rounds that a strip has room for before its deck is moved back to the start.
const ROOM: usize = 256;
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
    strips: [Vec<Card>; 2],
    top: usize,
    ends: [usize; 2],
    /// The position that later ones are compared with.
    earlier: [Vec<Card>; 2],
    work: u64,
    /// Kept between sub-games, for its memory.
    inner: Option<Box<Game>>,
}

impl Game {
    pub fn new(Deal([first, second]): &Deal, rules: Rules) -> Self {
        let mut game = Self::with_room_for(first.len() + second.len(), rules);
        game.deal([first, second]);
        game
    }

    fn with_room_for(cards: usize, rules: Rules) -> Self {
        let strips = [(); 2].map(|()| vec![0; cards + ROOM + 2]);
        Self {
            rules,
            strips,
            top: 0,
            ends: [0; 2],
            earlier: Default::default(),
            work: 0,
            inner: None,
        }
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
        let mut patience = 32;
        loop {
            for player in 0..2 {
                self.earlier[player].clear();
                self.earlier[player]
                    .extend_from_slice(&self.strips[player][self.top..self.ends[player]]);
            }
            let earlier_tops = self.tops();
            for period in 1..patience {
                self.play_round()?;
                if self.top == self.ends[0] || self.top == self.ends[1] {
                    self.work += period;
                    return Ok(End::Won { player: usize::from(self.top == self.ends[0]) });
                }
                if self.tops() == earlier_tops
                    && self.decks() == [&self.earlier[0], &self.earlier[1]]
                {
                    self.work += period;
                    return Ok(End::Repeats { period });
                }
            }
            self.charge(patience)?;
            patience *= 2;
        }
    }

    #[inline(always)]
    fn tops(&self) -> [Card; 2] {
        [self.strips[0][self.top], self.strips[1][self.top]]
    }

    #[inline(always)]
    pub fn play_round(&mut self) -> Result<()> {
        if self.top >= ROOM {
            self.rewind();
        }
        let [first, second] = self.tops();
        self.top += 1;
        let can_cover = |card: Card, end: usize| card as usize <= end.wrapping_sub(self.top);
        let recurses = can_cover(first, self.ends[0]) & can_cover(second, self.ends[1]);
        let first_wins = if recurses && self.rules == Rules::Recursive {
            self.first_wins_sub_game([first, second])?
        } else {
            first > second
        };
        for (player, cards, wins) in
            [(0, [first, second], first_wins), (1, [second, first], !first_wins)]
        {
            let end = self.ends[player];
            self.strips[player][end..][..2].copy_from_slice(&cards);
            self.ends[player] = end + 2 * usize::from(wins);
        }
        Ok(())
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
        self.charge((counts[0] + counts[1]).into())?;
        let decks =
            [0, 1].map(|player| &self.strips[player][self.top..][..counts[player] as usize]);
        let [first_highest, second_highest] =
            decks.map(|deck| deck.iter().copied().fold(0, Card::max));
        if first_highest > second_highest {
            return Ok(true);
        }
        let cards = self.strips[0].len() - ROOM - 2;
        let inner = self
            .inner
            .get_or_insert_with(|| Box::new(Self::with_room_for(cards, Rules::Recursive)));
        inner.deal(decks);
        inner.work = self.work;
        let end = inner.play()?;
        self.work = inner.work;
        Ok(!matches!(end, End::Won { player: 1 }))
    }

    fn charge(&mut self, work: u64) -> Result<()> {
        self.work += work;
        ensure!(
            self.work <= MOST_WORK,
            "the game passes the limit of {MOST_WORK} rounds and cards dealt"
        );
        Ok(())
    }
}
