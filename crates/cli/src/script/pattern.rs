//! The placeholders in a command or a path, such as `{year}` and `{input}`.

use std::path::Path;

use advent_puzzle::Part;
use advent_store::Date;

/// The variables through which paths reach the shell, so that nothing in one is taken for syntax.
pub const INPUT_VARIABLE: &str = "ADVENT_INPUT_FILE";
/// The variable through which the shell is told the folder that the paths start from.
pub const ROOT_VARIABLE: &str = "ADVENT_SOLVER_FOLDER";

/// Whether `text` has the placeholder of this name.
pub fn has(text: &str, name: &str) -> bool {
    let mut found = false;
    fill(text, |rest, _| {
        found |= placeholder(rest) == Some(name);
        None
    });
    found
}

/// Whether `text` differs from day to day.
pub fn names_a_day(text: &str) -> bool {
    has(text, "day") || has(text, "dd")
}

/// Fills in `{year}`, `{day}` and `{dd}`.
pub fn with_date(text: &str, date: Date) -> String {
    fill(text, |rest, _| {
        placeholder(rest).and_then(|name| Some((name.len() + 2, of_date(name, date)?)))
    })
}

/// The line for the shell. A path that begins with `root` follows that folder into a scratch copy.
pub fn command(text: &str, date: Date, part: Part, root: &Path) -> String {
    let root = root.to_str().filter(|_| root.parent().is_some());
    fill(text, |rest, filled| {
        let starts_word = filled.is_empty() || filled.ends_with([' ', '"', '\'', '=']);
        let below_root = root.and_then(|root| rest.strip_prefix(root)).filter(|_| starts_word);
        if let Some(below) = below_root.filter(|below| below.starts_with(std::path::is_separator)) {
            return Some((rest.len() - below.len(), variable(ROOT_VARIABLE, filled)));
        }
        let name = placeholder(rest)?;
        let value = match name {
            "part" => part.to_string(),
            "input" => variable(INPUT_VARIABLE, filled),
            _ => of_date(name, date)?,
        };
        Some((name.len() + 2, value))
    })
}

/// The words of a command, without their quotes. It knows no more of the shell than that.
pub fn words(command: &str) -> Vec<String> {
    let (mut words, mut quote) = (vec![String::new()], None);
    for character in command.chars() {
        match (quote, character) {
            (None, '"' | '\'') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            (None, ' ' | '\t' | ';' | '&' | '|' | '<' | '>') => words.push(String::new()),
            _ => words.last_mut().into_iter().for_each(|word| word.push(character)),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// At each place, `replace` is given the rest of the text and what has been made so far. It may
/// give a length to take out, and what to put in. A brace after a `$` is the shell's.
fn fill(text: &str, mut replace: impl FnMut(&str, &str) -> Option<(usize, String)>) -> String {
    let (mut filled, mut rest) = (String::new(), text);
    while let Some(next) = rest.chars().next() {
        let replaced = if filled.ends_with('$') { None } else { replace(rest, &filled) };
        let (length, value) = replaced.unwrap_or_else(|| (next.len_utf8(), next.into()));
        filled += &value;
        rest = &rest[length..];
    }
    filled
}

fn placeholder(text: &str) -> Option<&str> {
    Some(text.strip_prefix('{')?.split_once('}')?.0)
}

fn of_date(name: &str, Date { year, day }: Date) -> Option<String> {
    match name {
        "year" => Some(year.to_string()),
        "day" => Some(day.to_string()),
        "dd" => Some(format!("{day:02}")),
        _ => None,
    }
}

/// The variable's value as one word, whatever quote is open at the end of `before`.
fn variable(name: &str, before: &str) -> String {
    match (open_quote(before), cfg!(windows)) {
        (None, true) => format!("\"%{name}%\""),
        (Some(_), true) => format!("%{name}%"),
        (None, false) => format!("\"${name}\""),
        (Some('"'), false) => format!("${{{name}}}"),
        (Some(_), false) => format!("'\"${name}\"'"),
    }
}

fn open_quote(text: &str) -> Option<char> {
    let (mut quote, mut characters) = (None, text.chars());
    while let Some(character) = characters.next() {
        match (quote, character) {
            (None | Some('"'), '\\') if cfg!(unix) => drop(characters.next()),
            (None, '"') => quote = Some('"'),
            (None, '\'') if cfg!(unix) => quote = Some('\''),
            (Some(open), _) if open == character => quote = None,
            _ => {}
        }
    }
    quote
}

#[cfg(test)]
mod tests {
    use super::*;

    const DATE: Date = Date { year: 2025, day: 3 };

    #[test]
    fn other_braces_and_those_after_a_dollar_are_left_alone() {
        let filled =
            command("{year}/{day}/{dd}.{part} ${day} {x} {{dd}}", DATE, Part::Two, "/".as_ref());
        assert_eq!(filled, "2025/3/03.2 ${day} {x} {03}");
        assert_eq!(with_date("é{dd}{part}{input}{", DATE), "é03{part}{input}{");
        assert!(has("a {part}", "part") && !has("a ${part}", "part"));
    }

    #[test]
    fn quoted_words_stay_whole() {
        assert_eq!(words("cd a&&py \"my day.py\" 'x\"y'"), ["cd", "a", "py", "my day.py", "x\"y"]);
    }
}
