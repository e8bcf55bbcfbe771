//! An account's stars and times, from the pages that show them.

use std::collections::BTreeMap;

use html5gum::{Token, Tokenizer};

use crate::html::{Block, Document, Kind};

/// One open day of a year's calendar.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DayStars {
    /// 0, 1 or 2.
    pub stars: u8,
    /// For each solved part, the time from the opening as the site gives it: `00:12:34` or `>24h`.
    pub times: [Option<String>; 2],
    /// For each solved part, the rank. The site gave ranks up to 2024.
    pub ranks: [Option<u64>; 2],
}

fn classes(token: &Token) -> Vec<String> {
    let Token::StartTag(tag) = token else { return Vec::new() };
    let all = tag.attributes.get(&b"class"[..]).map(|value| String::from_utf8_lossy(value));
    all.unwrap_or_default().split_whitespace().map(Into::into).collect()
}

pub(crate) fn calendar(html: &str) -> BTreeMap<u8, DayStars> {
    let (mut days, mut is_perfect) = (BTreeMap::new(), false);
    for Ok(token) in Tokenizer::new(html) {
        let classes = classes(&token);
        let has = |class: &str| classes.iter().any(|it| it == class);
        is_perfect |= has("calendar-perfect");
        let number = classes.iter().find_map(|it| it.strip_prefix("calendar-day")?.parse().ok());
        // A locked day is a `span`.
        if let (Some(number), Token::StartTag(tag)) = (number, &token)
            && tag.name.as_slice() == b"a"
        {
            let has_both = is_perfect || has("calendar-verycomplete");
            let stars = if has_both { 2 } else { has("calendar-complete").into() };
            days.insert(number, DayStars { stars, ..DayStars::default() });
        }
    }
    days
}

/// A row is the day, and then for each part a time, with a rank and a score up to 2024.
pub(crate) fn add_times(page: &Document, days: &mut BTreeMap<u8, DayStars>) {
    let blocks = page.articles.iter().flat_map(|article| &article.blocks);
    let tables: Vec<_> = blocks.filter(|it| it.kind == Kind::Example).map(Block::text).collect();
    for row in tables.iter().flat_map(|table| table.lines()) {
        let words: Vec<_> = row.split_whitespace().collect();
        let Some((number, cells)) = words.split_first() else { continue };
        let Some(day) = number.parse().ok().and_then(|number| days.get_mut(&number)) else {
            continue;
        };
        let width = if cells.len() > 2 { 3 } else { 1 };
        for (part, cells) in cells.chunks(width).take(2).enumerate() {
            day.times[part] = Some(cells[0].to_owned()).filter(|time| time != "-");
            day.ranks[part] = cells.get(1).and_then(|rank| rank.parse().ok());
        }
    }
}

pub(crate) fn events(html: &str) -> BTreeMap<u16, u8> {
    // The header and the grand total have the same class as a year's count, so only text within an
    // event is read. Its first number is the year, and its second the stars.
    let (mut years, mut event) = (BTreeMap::new(), None);
    for Ok(token) in Tokenizer::new(html) {
        match (&token, &mut event) {
            _ if classes(&token).iter().any(|it| it == "eventlist-event") => {
                event = Some(String::new());
            }
            (Token::String(text), Some(event)) => {
                event.extend([" ", &String::from_utf8_lossy(text)]);
            }
            (Token::EndTag(tag), Some(text)) if tag.name.as_slice() == b"div" => {
                // What follows a slash is the number of stars that there are.
                let won = text.split('/').next().unwrap_or_default();
                let mut numbers =
                    won.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
                if let Some(Ok(year)) = numbers.next().map(str::parse) {
                    years.insert(year, numbers.next().and_then(|it| it.parse().ok()).unwrap_or(0));
                }
                event = None;
            }
            _ => {}
        }
    }
    years
}
