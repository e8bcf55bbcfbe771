//! The `xtask` program. The launcher compiles this file in a workspace of its own.

fn main() -> std::process::ExitCode {
    xtask::main()
}
