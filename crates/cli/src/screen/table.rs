//! Tables of days and times.

use advent_run::plan::Micros;
use comfy_table::{Attribute, Cell, CellAlignment, Color, Table, presets};

use crate::running::chosen_day::ChosenDay;
use crate::running::input::Source;
use crate::screen::terminal::{duration, plain};

/// An empty table with these headings, and then those of the four times.
pub fn with_times(before: &[&str], after: &[&str]) -> Table {
    let left = |heading: &&str| Cell::new(heading);
    let times = ["Parse", "Part 1", "Part 2", "Total"].map(right);
    with_cells(before.iter().map(left).chain(times).chain(after.iter().map(left)))
}

pub fn with_headings(headings: &[&str]) -> Table {
    with_cells(headings.iter().map(Cell::new))
}

fn with_cells(headings: impl Iterator<Item = Cell>) -> Table {
    let mut table = Table::new();
    // `terminal::print` takes the styles out again where they are not wanted.
    table.load_style(presets::NOTHING).enforce_styling().style_text_only();
    table.set_header(headings.map(bold));
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table
}

/// Styling an empty cell would keep the spaces before it from being trimmed.
pub fn bold(cell: Cell) -> Cell {
    if cell.content().is_empty() { cell } else { cell.add_attribute(Attribute::Bold) }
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
    if *source == Source::Sample { text(source).fg(Color::Yellow) } else { text("") }
}

pub fn times(Micros { parse, part1, part2, total }: Micros) -> [Cell; 4] {
    [parse, part1, part2, total]
        .map(|micros| right(if micros > 0.0 { duration(micros) } else { "-".into() }))
}

/// A day's stars as one character.
pub fn star(stars: u8) -> char {
    ['·', '☆', '★'][usize::from(stars.min(2))]
}

pub fn gold(stars: String) -> Cell {
    if stars.is_empty() { text("") } else { Cell::new(stars).fg(Color::Yellow) }
}

pub fn right(text: impl ToString) -> Cell {
    Cell::new(text).set_alignment(CellAlignment::Right)
}
