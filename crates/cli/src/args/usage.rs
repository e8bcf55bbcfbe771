//! Reading the command line, with errors that repeat no secret and no control character.

use std::ffi::OsString;

use clap::Parser;

use crate::args::folder_day::command_line;
use crate::screen::terminal::plain;
use crate::script::supervise_if_asked;

/// Real cookies have 96 or 128 hexadecimal digits, and no other argument has this many in a row.
const SHORTEST_COOKIE: usize = 32;

/// The process's arguments. After `--help` or a usage error it exits.
pub fn parse_arguments<P: Parser>() -> P {
    supervise_if_asked();
    let arguments = command_line::<P>();
    P::try_parse_from(&arguments).unwrap_or_else(|error| {
        // clap quotes what it refuses, so it is asked to refuse a copy that is safe to show.
        let safe = arguments.iter().map(safe_to_show);
        let unquoted = || clap::Error::new(error.kind()).with_cmd(&P::command());
        P::try_parse_from(safe).err().unwrap_or_else(unquoted).exit()
    })
}

fn safe_to_show(argument: &OsString) -> String {
    let text = plain(argument.display());
    let text = text
        .split_once("view_key=")
        .map_or(text.clone(), |(link, _)| format!("{link}view_key=[hidden]"));
    let long_runs =
        text.split(|it: char| !it.is_ascii_hexdigit()).filter(|run| run.len() >= SHORTEST_COOKIE);
    long_runs.fold(text.clone(), |text, run| text.replace(run, "[hidden]"))
}
