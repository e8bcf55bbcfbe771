//! The `advent` command.

fn main() -> std::process::ExitCode {
    advent_cli::main(advent::DAYS)
}
