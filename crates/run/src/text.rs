//! The one cleaning that every input gets, wherever it comes from.

use advent_puzzle::{Error, Position};

/// Text as a parser gets it: `\n` between lines, and no blank line at either end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cleaned {
    /// The text.
    pub text: String,
    /// The blank lines dropped from the top, which positions in the original must count.
    skipped_lines: usize,
}

impl Cleaned {
    /// Cleans `raw`. With `trim_lines`, white space at the ends of lines goes too.
    pub fn new(raw: &str, trim_lines: bool) -> Self {
        // A copy from a page can have non-breaking spaces where the puzzle has plain ones.
        let raw = raw.trim_start_matches('\u{feff}').replace(['\u{a0}', '\u{202f}'], " ");
        let lines = raw.lines().map(|line| if trim_lines { line.trim_end() } else { line });
        let whole: String = lines.flat_map(|line| [line, "\n"]).collect();
        let skipped_lines = whole.len() - whole.trim_start_matches('\n').len();
        Self { text: whole.trim_matches('\n').into(), skipped_lines }
    }

    /// Where in the original text `error` is, if it is in one place.
    pub fn position_of(&self, error: &Error) -> Option<Position> {
        error.position().map(|at| Position { line: at.line + self.skipped_lines, ..at })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        for saved in [
            " a b\n\nc\n",
            " a b\r\n\r\nc\r\n",
            " a b\r\n\nc",
            "\u{feff} a b\n\nc",
            "\n\r\n a b\n\nc\n\n\r\n",
            "\u{a0}a\u{a0}b\n\nc",
        ] {
            for trim_lines in [false, true] {
                assert_eq!(Cleaned::new(saved, trim_lines).text, " a b\n\nc", "{saved:?}");
            }
        }
    }

    #[test]
    fn spaces_at_the_ends_of_lines_go_only_if_the_day_asks() {
        assert_eq!(Cleaned::new("a \t\nb \n  ", true).text, "a\nb");
        assert_eq!(Cleaned::new("a \t\nb \n", false).text, "a \t\nb ");
    }

    #[test]
    fn a_position_counts_the_blank_lines_that_were_dropped() {
        let position = Cleaned::new("\n\r\nx", true).position_of(&Error::new("").at(1, 5));
        assert_eq!(position, Some(Position { line: 3, column: 5 }));
    }
}
