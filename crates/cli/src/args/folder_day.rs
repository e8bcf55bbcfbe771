//! Inside a day's folder, a command needs no year or day.

use std::ffi::OsString;
use std::path::Path;

use advent_store::Date;
use clap::Parser;

/// The commands that take a day, but not from the folder.
const EXCEPTIONS: [&str; 3] = ["run-all", "new", "remove"];

/// The date of a folder that ends in `YEAR/dayNN`.
pub fn date_of_folder(folder: &Path) -> Option<Date> {
    let day =
        folder.file_name()?.to_str()?.strip_prefix("day").filter(|digits| digits.len() == 2)?;
    Some(Date {
        year: folder.parent()?.file_name()?.to_str()?.parse().ok()?,
        day: day.parse().ok()?,
    })
}

/// The day of the folder that the user is in.
pub fn day_here() -> Option<Date> {
    std::env::current_dir().ok()?.ancestors().find_map(date_of_folder)
}

/// The process's command line, with the folder's year and day put in if the command has room for
/// them. So a line that names a year is left as it is.
pub fn command_line<P: Parser>() -> Vec<OsString> {
    let typed: Vec<_> = std::env::args_os().collect();
    let Some(Date { year, day }) = day_here() else { return typed };
    let grammar = P::command();
    let with_date_after = |index: usize| {
        let command = grammar.find_subcommand(&typed[index])?;
        let name = command.get_name();
        command.get_positionals().find(|it| it.get_id() == "day" && !EXCEPTIONS.contains(&name))?;
        let date = [year.to_string().into(), day.to_string().into()];
        let words = [&typed[..=index], &date, &typed[index + 1..]].concat();
        let parsed = grammar.clone().try_get_matches_from(&words).ok()?;
        (parsed.subcommand_name() == Some(name)).then_some(words)
    };
    (1..typed.len()).find_map(with_date_after).unwrap_or(typed)
}
