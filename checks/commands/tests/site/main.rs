//! The commands that talk to the site.

mod accounts;
mod fetch;
mod leaderboard;
mod login;
mod privacy;
mod read;
mod stars;
mod submit;

use harness::player::Player;

fn logged_out() -> Player {
    Player::new(env!("CARGO_BIN_EXE_misfits"))
}

fn logged_in() -> Player {
    logged_out().logged_in()
}
