//! A sub-game in which player 1 holds the highest card need not be played.
//!
//! That card is at least the number of cards, so it never starts a sub-game and is never lost. The
//! game can only end in player 1's win or in a repeat, which is their win too.
//!
//! It does not matter to a sub-game *when* a repeat is noticed. So positions are kept only at ever
//! longer intervals. A game that cycles soon comes back to one of those.

mod game;
mod history;

use advent_puzzle::{Result, bail};
use game::{End, Game, Rules};

use crate::{Deal, score};

pub fn ordinary_score(deal: &Deal) -> Result<u64> {
    let mut game = Game::new(deal, Rules::Plain);
    match game.play()? {
        End::Won { player } => Ok(score(game.deck(player).iter())),
        End::Repeats { period } => bail!("the game never ends: it repeats every {period} rounds"),
    }
}

pub fn recursive_score(deal: &Deal) -> Result<u64> {
    let mut game = Game::new(deal, Rules::Recursive);
    match game.play()? {
        End::Won { player } => Ok(score(game.deck(player).iter())),
        End::Repeats { period } => Ok(score(at_first_repeat(deal, period)?.deck(0).iter())),
    }
}

/// Whether under both rules one player ends up with all the cards.
pub fn both_games_end(deal: &Deal) -> bool {
    let ends = |rules| matches!(Game::new(deal, rules).play(), Ok(End::Won { .. }));
    ends(Rules::Plain) && ends(Rules::Recursive)
}

/// The outermost game is scored where it stops, so there the first repeat must be found exactly.
fn at_first_repeat(deal: &Deal, period: u64) -> Result<Game> {
    let [mut behind, mut ahead] = [(); 2].map(|()| Game::new(deal, Rules::Recursive));
    (0..period).try_for_each(|_| ahead.play_round())?;
    while behind.decks() != ahead.decks() {
        behind.play_round()?;
        ahead.play_round()?;
    }
    Ok(ahead)
}
