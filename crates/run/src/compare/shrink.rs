//! Making a text smaller while it still shows a fault.
//!
//! It knows no puzzle's format. It cuts the text into pieces in several ways, tries leaving out
//! runs of them, long runs first, and then makes numbers smaller, until nothing more can go.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

/// Stretches of the text that go or stay together.
type Piece = Vec<Range<usize>>;

type Cut = fn(&str) -> Vec<Piece>;

/// The ways to cut a text, from the coarsest.
const CUTS: [Cut; 6] = [paragraphs, lines, items, crosses, columns, characters];

/// How far a text may be changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Only by leaving out paragraphs, lines, list items, and rows with their columns.
    WholePieces,
    /// Also by leaving out columns and characters, and by lowering numbers.
    Anything,
}

/// Offers ever smaller texts to `shows_fault`, and goes on from each that it takes. It gives `None`
/// to end the search.
pub async fn shrink<E>(
    text: &str,
    reach: Reach,
    shows_fault: impl AsyncFnMut(&str) -> Result<Option<bool>, E>,
) -> Result<(), E> {
    let mut search = Search {
        text: text.into(),
        shows_fault,
        tried: HashSet::new(),
        hasher: RandomState::new(),
        is_over: false,
    };
    loop {
        let before = search.text.clone();
        for &cut in &CUTS[..if reach == Reach::Anything { CUTS.len() } else { 4 }] {
            search.leave_out(cut).await?;
        }
        if reach == Reach::Anything {
            search.lower_numbers().await?;
        }
        if search.is_over || search.text == before {
            return Ok(());
        }
    }
}

struct Search<F> {
    text: String,
    shows_fault: F,
    tried: HashSet<u64>,
    hasher: RandomState,
    is_over: bool,
}

impl<E, F: AsyncFnMut(&str) -> Result<Option<bool>, E>> Search<F> {
    async fn offer(&mut self, candidate: &str) -> Result<bool, E> {
        let candidate = candidate.trim_matches('\n');
        if self.is_over
            || candidate.trim().is_empty()
            || !self.tried.insert(self.hasher.hash_one(candidate))
        {
            return Ok(false);
        }
        match (self.shows_fault)(candidate).await? {
            Some(true) => self.text = candidate.into(),
            Some(false) => return Ok(false),
            None => self.is_over = true,
        }
        Ok(!self.is_over)
    }

    async fn leave_out(&mut self, cut: Cut) -> Result<(), E> {
        let mut pieces = cut(&self.text);
        let mut run = pieces.len().next_power_of_two() / 2;
        while run > 0 {
            let mut first = 0;
            while first < pieces.len() && !self.is_over {
                let rest = without(&self.text, &pieces[first..pieces.len().min(first + run)]);
                if self.offer(&rest).await? {
                    pieces = cut(&self.text);
                } else {
                    first += run;
                }
            }
            run /= 2;
        }
        Ok(())
    }

    async fn lower_numbers(&mut self) -> Result<(), E> {
        let mut index = 0;
        while !self.is_over
            && let Some(digits) = runs(&self.text, |c| c.is_ascii_digit()).into_iter().nth(index)
        {
            let number: u64 = self.text[digits.clone()].parse().unwrap_or_default();
            let lower =
                [0, 1, number / 10, number / 2, number - number / 8, number.saturating_sub(1)];
            let mut is_lowered = false;
            for lower in lower.into_iter().filter(|&lower| lower < number) {
                let mut candidate = self.text.clone();
                candidate.replace_range(digits.clone(), &lower.to_string());
                is_lowered = self.offer(&candidate).await?;
                if is_lowered {
                    break;
                }
            }
            index += usize::from(!is_lowered);
        }
        Ok(())
    }
}

fn without(text: &str, pieces: &[Piece]) -> String {
    let mut is_kept = vec![true; text.len()];
    for stretch in pieces.iter().flatten() {
        is_kept[stretch.clone()].fill(false);
    }
    text.char_indices().filter(|&(at, _)| is_kept[at]).map(|(_, character)| character).collect()
}

/// The stretches that each end with `separator`, but perhaps for the last.
fn split(text: &str, separator: &str) -> Vec<Range<usize>> {
    let mut end = 0;
    let place = |stretch: &str| {
        end += stretch.len();
        end - stretch.len()..end
    };
    text.split_inclusive(separator).map(place).collect()
}

/// The longest stretches of characters of which each `belongs`.
fn runs(text: &str, belongs: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, character) in text.match_indices(belongs) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += character.len(),
            _ => runs.push(at..at + character.len()),
        }
    }
    runs
}

fn alone(stretches: impl IntoIterator<Item = Range<usize>>) -> Vec<Piece> {
    stretches.into_iter().map(|stretch| vec![stretch]).collect()
}

fn paragraphs(text: &str) -> Vec<Piece> {
    alone(split(text, "\n\n"))
}

fn lines(text: &str) -> Vec<Piece> {
    alone(split(text, "\n"))
}

/// Each item of a list, with the separator before it, or after it if it is first on its line.
fn items(text: &str) -> Vec<Piece> {
    const SEPARATORS: [char; 4] = [',', ';', ' ', '\t'];
    let with_separator =
        |item: Range<usize>| match text[..item.start].trim_end_matches(SEPARATORS).len() {
            start if start < item.start => start..item.end,
            start => start..text.len() - text[item.end..].trim_start_matches(SEPARATORS).len(),
        };
    alone(runs(text, |c| c != '\n' && !SEPARATORS.contains(&c)).into_iter().map(with_separator))
}

/// The columns of each paragraph that has several lines.
fn columns(text: &str) -> Vec<Piece> {
    let mut all = Vec::new();
    for paragraph in
        split(text, "\n\n").into_iter().filter(|it| text[it.clone()].trim_end().contains('\n'))
    {
        let (first, mut column) = (all.len(), 0);
        for (at, character) in text[paragraph.clone()].char_indices() {
            if character == '\n' {
                column = 0;
                continue;
            }
            all.resize(all.len().max(first + column + 1), Piece::new());
            let at = paragraph.start + at;
            all[first + column].push(at..at + character.len_utf8());
            column += 1;
        }
    }
    all
}

/// Each row with the column of the same number, for a grid that must stay square.
fn crosses(text: &str) -> Vec<Piece> {
    let (rows, columns) = (lines(text), columns(text));
    let is_square = rows.len() == columns.len();
    rows.into_iter()
        .zip(columns)
        .filter(|_| is_square)
        .map(|(row, column)| [row, column].concat())
        .collect()
}

/// Single characters, once little else is left. In a long text they would use up the time.
fn characters(text: &str) -> Vec<Piece> {
    const MOST_LINES: usize = 4;
    if text.lines().count() > MOST_LINES {
        return Vec::new();
    }
    alone(text.match_indices(|c| c != '\n').map(|(at, character)| at..at + character.len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare::at_once;

    fn smallest(text: &str, shows_fault: impl Fn(&str) -> bool) -> String {
        let mut best = text.to_owned();
        let keep = async |candidate: &str| {
            if shows_fault(candidate) {
                best = candidate.into();
            }
            Ok::<_, ()>(Some(shows_fault(candidate)))
        };
        at_once(shrink(text, Reach::Anything, keep)).unwrap();
        best
    }

    #[test]
    fn paragraphs_go_whole() {
        let is_whole =
            |text: &str| text.split("\n\n").all(|it| it.len() == 5 && it.contains(":\n"));
        assert_eq!(
            smallest("a:\nxy\n\nb:\nzz\n\nc:\nxx", |it| is_whole(it) && it.contains("zz")),
            "b:\nzz"
        );
    }

    #[test]
    fn items_go_and_numbers_fall() {
        let has_a_large_one = |text: &str| {
            let numbers: Result<Vec<u32>, _> = text.split(", ").map(str::parse).collect();
            numbers.is_ok_and(|numbers| numbers.iter().any(|&number| number > 255))
        };
        assert_eq!(smallest("12, 7, 90210, 33, 4", has_a_large_one), "256");
    }

    #[test]
    fn a_grid_keeps_its_shape() {
        let grid = "é.....\n......\n...#..\n......\n......\n......";
        let has_width = |text: &str, width| text.lines().all(|row| row.chars().count() == width);
        assert_eq!(
            smallest(grid, |it| has_width(it, it.lines().count()) && it.contains(".#"))
                .lines()
                .count(),
            2
        );
        let is_tall =
            |text: &str| text.lines().count() == 6 && (1..=6).any(|width| has_width(text, width));
        assert_eq!(smallest(grid, |it| is_tall(it) && it.contains('#')), ".\n.\n#\n.\n.\n.");
    }

    #[test]
    fn the_search_ends_when_told() {
        let mut offers = 0;
        let out_of_time = async |_: &str| {
            offers += 1;
            Ok::<_, ()>(None)
        };
        at_once(shrink("1\n2\n3\n4", Reach::Anything, out_of_time)).unwrap();
        assert_eq!(offers, 1);
    }
}
