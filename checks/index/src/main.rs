//! Prints the index of the days: `cargo run -p day-index > docs/days.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use walkdir::WalkDir;

/// What the comment at the top of a day's `lib.rs` says.
#[derive(Debug, PartialEq)]
struct Entry {
    year: u16,
    day: u8,
    title: String,
    idea: String,
    techniques: Vec<String>,
}

impl Entry {
    /// `None` for a crate whose comment does not follow the pattern, such as a player's.
    fn read(source: &str) -> Option<Self> {
        let lines = source.lines().map_while(|line| line.strip_prefix("//!"));
        let comment = lines.map(str::trim).join(" ");
        let between = |start, end| Some(comment.split_once(start)?.1.split_once(end)?.0);
        let (year, day) = between("adventofcode.com/", ")")?.split_once("/day/")?;
        Some(Self {
            year: year.parse().ok()?,
            day: day.parse().ok()?,
            title: between("# [", "](")?.into(),
            idea: between("**", "**")?.into(),
            techniques: between("Techniques: ", ".")?.split(", ").map(Into::into).collect(),
        })
    }

    fn name(&self) -> String {
        format!("{}/{:02}", self.year, self.day)
    }
}

fn page(entries: &[Entry]) -> String {
    let mut by_technique = BTreeMap::<_, Vec<_>>::new();
    for entry in entries {
        for technique in &entry.techniques {
            by_technique.entry((technique.to_lowercase(), technique)).or_default().push(entry);
        }
    }
    let mut lines = vec![format!(
        "# The days\n\n\
         All {} days, by technique and by year. The ideas are spoilers. `cargo run -p day-index > docs/days.md` writes\n\
         this page from the comment at the top of each day.\n\n\
         ## By technique\n\n| Technique | Days |\n|---|---|",
        entries.len()
    )];
    for ((_, technique), days) in by_technique {
        let names = days.iter().map(|entry| format!("[{}]", entry.name())).join(" ");
        lines.push(format!("| {} | {names} |", cell(technique)));
    }
    for year in entries.chunk_by(|a, b| a.year == b.year) {
        let heading = year[0].year;
        lines.push(format!(
            "\n## {heading}\n\n| Day | Title | Idea | Techniques |\n|---|---|---|---|"
        ));
        lines.extend(year.iter().map(|entry| {
            let cells =
                [&entry.title, &entry.idea, &entry.techniques.join(", ")].map(|it| cell(it));
            format!("| [{}] | {} |", entry.name(), cells.join(" | "))
        }));
    }
    lines.push(String::new());
    lines.extend(entries.iter().map(|entry @ Entry { year, day, .. }| {
        format!("[{}]: ../crates/{year}/day{day:02}/src/lib.rs", entry.name())
    }));
    lines.join("\n")
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}

fn main() -> Result<()> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates");
    let mut entries = Vec::new();
    for file in WalkDir::new(crates).min_depth(4).max_depth(4).sort_by_file_name() {
        let path = file?.into_path();
        if path.ends_with("src/lib.rs") {
            match Entry::read(&fs::read_to_string(&path)?) {
                Some(entry) => entries.push(entry),
                None => {
                    eprintln!("left out, as it names no idea or techniques: {}", path.display());
                }
            }
        }
    }
    println!("{}", page(&entries));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "//! # [Socks](https://adventofcode.com/2030/day/4)\n//!\n\
                          //! Pair them. **Sort by `a|b`,\n//! then count.** It works.\n//!\n\
                          //! Techniques: sorting,\n//! A*.\n\nmod sample;";

    #[test]
    fn a_day_is_listed_under_its_year_and_each_technique() {
        let page = page(&[Entry::read(SOURCE).unwrap()]);
        assert!(page.contains("| A* | [2030/04] |\n| sorting | [2030/04] |"), "{page}");
        assert!(
            page.contains(r"| [2030/04] | Socks | Sort by `a\|b`, then count. | sorting, A* |")
        );
        assert!(page.ends_with("[2030/04]: ../crates/2030/day04/src/lib.rs"));
    }

    #[test]
    fn a_day_with_no_idea_is_left_out() {
        assert_eq!(Entry::read(&SOURCE.replace("**", "")), None);
    }
}
