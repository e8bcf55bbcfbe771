//! Tables of days and times.

use advent_run::plan::Micros;
use anstyle::Style;
use comfy_table::{Cell, CellAlignment, Table, presets};

use crate::running::chosen_day::ChosenDay;
use crate::running::input::Source;
use crate::screen::terminal::{NOTICE, STRONG, duration, plain};

/// An empty table with these headings, and then those of the four times.
pub fn with_times(before: &[&str], after: &[&str]) -> Table {
    let left = |heading: &&str| styled(heading, STRONG);
    let times = ["Parse", "Part 1", "Part 2", "Total"]
        .map(|heading| styled(heading, STRONG).set_alignment(CellAlignment::Right));
    with_cells(before.iter().map(left).chain(times).chain(after.iter().map(left)))
}

pub fn with_headings(headings: &[&str]) -> Table {
    with_cells(headings.iter().map(|heading| styled(heading, STRONG)))
}

fn with_cells(headings: impl Iterator<Item = Cell>) -> Table {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(headings);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table
}

/// Text in a style, which `terminal::print` takes out again where it is not wanted. The table's own
/// styles are no use: on Windows, without a console that knows them, they drop the text.
pub fn styled(text: impl std::fmt::Display, style: Style) -> Cell {
    // Styling an empty cell would keep the spaces before it from being trimmed.
    match plain(text) {
        text if text.is_empty() => Cell::new(text),
        text => Cell::new(format!("{style}{text}{style:#}")),
    }
}

pub fn text(text: impl std::fmt::Display) -> Cell {
    Cell::new(plain(text))
}

/// The title, marked if the day is the player's own.
pub fn owned_title(title: &str, day: &ChosenDay) -> String {
    if day.is_mine { format!("{title} (yours)") } else { title.into() }
}

/// The source, unless it is an ordinary file, so that nobody takes a sample's answer for their own.
pub fn sample_mark(source: &Source) -> Cell {
    if *source == Source::Sample { styled(source, NOTICE) } else { text("") }
}

pub fn times(Micros { parse, part1, part2, total }: Micros) -> [Cell; 4] {
    [parse, part1, part2, total]
        .map(|micros| right(if micros > 0.0 { duration(micros) } else { "-".into() }))
}

/// A day's stars as one character.
pub fn star(stars: u8) -> char {
    ['·', '☆', '★'][usize::from(stars.min(2))]
}

pub fn gold(stars: &str) -> Cell {
    styled(stars, NOTICE)
}

pub fn right(text: impl ToString) -> Cell {
    Cell::new(text).set_alignment(CellAlignment::Right)
}
