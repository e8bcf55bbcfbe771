//! Prints the index of the days: `cargo run -p day-index > docs/days.md`.

use std::fs;
use std::path::Path;

use advent_run::technique::Technique;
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

fn technique_section(Technique { name, about, libraries, days, .. }: &Technique) -> String {
    let days = days.iter().map(|(year, day)| format!("[{year}/{day:02}]")).collect_vec();
    let (first, rest) = days.split_first().map_or(("", &[][..]), |(first, rest)| (first, rest));
    let then = if rest.is_empty() {
        String::new()
    } else {
        format!(" Then, from the easiest: {}", rest.join(" "))
    };
    format!("\n### {name}\n\n{about}\n\n{libraries}\n\nStart with {first}.{then}")
}

fn page(entries: &[Entry], techniques: &[Technique]) -> String {
    let contents = techniques.iter().map(|it| format!("[{}](#{})", it.name, it.anchor)).join(" · ");
    let mut lines = vec![format!(
        "# The days\n\n\
         All {} days, [by technique](#by-technique) and then [by year](#2015). Each links to its lesson and solver. The\n\
         techniques and ideas are spoilers: for a nudge, use [`hint`](stuck.md#hint).\n\n\
         `cargo run -p day-index > docs/days.md` writes this page, from the comment at the top of each day and from\n\
         [`techniques.md`](../crates/run/techniques.md).\n\n\
         ## By technique\n\n{contents}",
        entries.len()
    )];
    lines.extend(techniques.iter().map(technique_section));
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
        format!("[{}]: ../crates/{year}/day{day:02}", entry.name())
    }));
    lines.join("\n")
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}

fn entries() -> Result<Vec<Entry>> {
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
    Ok(entries)
}

fn main() -> Result<()> {
    println!("{}", page(&entries()?, Technique::all()));
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const SOURCE: &str = "//! # [Socks](https://adventofcode.com/2030/day/4)\n//!\n\
                          //! Pair them. **Sort by `a|b`,\n//! then count.** It works.\n//!\n\
                          //! Techniques: sorting,\n//! A*.\n\nmod sample;";

    #[test]
    fn a_day_is_listed_under_its_year_and_each_technique() {
        let (anchor, about, libraries) = ("sorting".into(), "Order.".into(), "Sort.".into());
        let days = vec![(2030, 4), (2030, 1)];
        let sorting = Technique { name: "sorting", anchor, about, libraries, days };
        let page = page(&[Entry::read(SOURCE).unwrap()], &[sorting]);
        let section = "### sorting\n\nOrder.\n\nSort.\n\nStart with [2030/04]. Then, from the easiest: [2030/01]";
        assert!(page.contains(section), "{page}");
        assert!(
            page.contains(r"| [2030/04] | Socks | Sort by `a\|b`, then count. | sorting, A* |")
        );
        assert!(page.ends_with("[2030/04]: ../crates/2030/day04"));
    }

    #[test]
    fn each_technique_lists_the_days_that_name_it() {
        let entries = entries().unwrap();
        let named: BTreeSet<_> = entries
            .iter()
            .flat_map(|it| it.techniques.iter().map(|name| (name.as_str(), (it.year, it.day))))
            .collect();
        let listed =
            Technique::all().iter().flat_map(|it| it.days.iter().map(|&day| (it.name, day)));
        let differences = named.symmetric_difference(&listed.collect()).copied().collect_vec();
        assert!(
            differences.is_empty(),
            "crates/run/techniques.md and the days differ on {differences:?}"
        );
    }

    #[test]
    fn a_day_with_no_idea_is_left_out() {
        assert_eq!(Entry::read(&SOURCE.replace("**", "")), None);
    }
}
