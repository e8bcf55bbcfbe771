//! The `advent` command.

mod days;

fn main() -> std::process::ExitCode {
    advent_cli::main(days::DAYS)
}
