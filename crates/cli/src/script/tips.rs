//! Which option a stuck script probably needs.

pub const SILENT: &str = "print each answer on a line of its own, best as `Part 1: 123`. If your \
    solver wants a file's name, add {input} to its command; if it solves one part a run, add {part}";

pub const SAME_ANSWER: &str = "your solver gives the same answer for every input. If it opens a \
    file of its own, name that with --reads, as in `--reads input.txt`, or with `reads` in \
    advent.toml. If it takes a file's name, add {input} to its command";

/// The tip for a script that stopped for this reason, if that is not a fault in the puzzle's code.
pub fn for_crash(cause: &str) -> Option<String> {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| cause.contains(phrase));
    if says(&[
        "status: 126)",
        "status: 127)",
        "code: 9009)",
        "is not recognized",
        "can't open file",
        "Cannot find module",
    ]) {
        Some(
            "your solver cannot start. Check the command in --with or advent.toml: it runs in the \
             current folder, or in that file's, unless `folder` there names another"
                .into(),
        )
    } else if says(&[
        "No such file",
        "no such file",
        "FileNotFound",
        "NotFound",
        "cannot find the file",
    ]) {
        let quoted = cause.split('\'').nth(1).filter(|name| name.len() < 100);
        let is_absolute = |name: &&str| std::path::Path::new(name).is_absolute();
        let name = quoted.map(|name| {
            Some(name)
                .filter(is_absolute)
                .and_then(|it| it.rsplit(['/', '\\']).next())
                .unwrap_or(name)
        });
        Some(format!(
            "your solver opens a file by name. `--reads {}`, or `reads` in advent.toml, puts the input there",
            name.unwrap_or("input.txt")
        ))
    } else if says(&["argv", "usage", "Usage", "arguments are required", "ERR_INVALID_ARG_TYPE"]) {
        Some(FILE_ARGUMENT.into())
    } else {
        None
    }
}

pub const FILE_ARGUMENT: &str = "if your solver wants its input's file as an argument, add {input} \
    to its command. If it opens a file by name, give that name with --reads";
