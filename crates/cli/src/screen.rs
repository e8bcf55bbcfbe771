//! What the player sees and is asked.

pub mod countdown;
pub mod question;
pub mod table;
pub mod terminal;
pub mod viewing;
