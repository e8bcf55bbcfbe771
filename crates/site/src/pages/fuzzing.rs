//! The readers of the site's replies, without a request, for the fuzz target.

use crate::html::Document;
use crate::leaderboard::Board;
use crate::pages::stars;
use crate::{Page, Reply};

/// Reads `reply` as each kind of page and as a leaderboard, and drops what it finds.
pub fn read_in_every_way(reply: &str) {
    let document = Document::parse(reply);
    drop((Reply::of(&document), Board::read(reply.as_bytes()), stars::events(reply)));
    stars::add_times(&document, &mut stars::calendar(reply));
    if let Ok(page) = Page::of(document) {
        drop((page.title(), page.examples(), page.proposed_answers(0)));
    }
}
