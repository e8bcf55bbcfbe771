//! Standard output and error: colour only on a terminal, and no crash on a closed pipe.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::time::Duration;

pub use advent_run::words::duration;
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Writes a line of results to standard output. A closed pipe is no error: the command goes on, so
/// that its exit status still tells how it ended.
pub fn print(line: impl Display) -> std::io::Result<()> {
    match writeln!(anstream::stdout().lock(), "{line}") {
        Err(failure) if failure.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

/// [`print`] as JSON, in which every character that a terminal would act on is escaped.
pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    let escape = |c: char| if is_active(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    Ok(print(serde_json::to_string(value)?.chars().map(escape).collect::<String>())?)
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn note(line: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{line}");
}

/// Writes a warning to standard error.
pub fn warn(message: impl Display) {
    note(format_args!("{NOTICE}warning{NOTICE:#}: {}", plain(message)));
}

/// Writes an error to standard error.
pub fn error(message: impl Display) {
    note(format_args!("{BAD}error{BAD:#}: {}", plain(message)));
}

/// Whether a terminal would act on a character, or change the order of the text around it.
pub fn is_active(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a user, a day or the site, with its control characters made visible.
pub fn plain(text: impl Display) -> String {
    let show =
        |c: char| if is_active(c) && c != '\n' { c.escape_debug().to_string() } else { c.into() };
    text.to_string().chars().map(show).collect()
}

/// A bar on standard error, drawn only on a terminal, that clears itself when dropped.
pub fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Reports a command's error, if any, and gives its exit status.
pub fn exit_code(outcome: anyhow::Result<bool>) -> ExitCode {
    let is_closed_pipe = |failure: &anyhow::Error| {
        failure
            .downcast_ref::<std::io::Error>()
            .is_some_and(|io| io.kind() == ErrorKind::BrokenPipe)
    };
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(failure) if is_closed_pipe(&failure) => ExitCode::SUCCESS,
        Err(failure) => {
            error(format_args!("{failure:#}"));
            ExitCode::FAILURE
        }
    }
}

/// A spinner with a message, drawn like [`progress`].
pub fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
    let spinner =
        ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(200));
    spinner
}

/// Prose broken to a terminal's width, with these indents for its first line and for the others.
/// Anywhere else a paragraph stays on one line, where a program can find its words.
pub fn wrapped(text: &str, first: &str, others: &str) -> String {
    const WIDEST: usize = 100;
    let width = console::Term::stdout().size_checked().map(|(_, it)| WIDEST.min(it.into()));
    let options = textwrap::Options::new(width.unwrap_or(usize::MAX)).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options.initial_indent(first).subsequent_indent(others));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join(
        "
",
    )
}
