//! Wording that the commands and the page share.

/// The most characters of an answer or a cause that are shown.
const LONGEST_SHOWN: usize = 200;

/// A time in microseconds, in the unit that suits it.
pub fn duration(micros: f64) -> String {
    match micros {
        ..999.95 => format!("{micros:.1} µs"),
        ..999_950.0 => format!("{:.1} ms", micros / 1e3),
        _ => format!("{:.2} s", micros / 1e6),
    }
}

/// What a solver said, cut short if it is too long to read.
pub fn shortened(text: &str) -> String {
    cut(text, LONGEST_SHOWN)
}

pub(crate) fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
