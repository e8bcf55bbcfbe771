//! The techniques that days teach. `techniques.md` is their one source, for `hint`, the index of
//! the days and the page.

use std::sync::LazyLock;

use serde::Serialize;

/// A way of solving that several puzzles share.
#[derive(Debug, Serialize)]
pub struct Technique {
    /// Its name, as the `Techniques:` line of a day has it.
    pub name: &'static str,
    /// The name as part of an address.
    pub anchor: String,
    /// What it is, and how to notice that a puzzle needs it.
    pub about: String,
    /// What Advent's libraries, and those of other languages, offer for it.
    pub libraries: String,
    /// The year and day of each puzzle that has it, from the easiest.
    pub days: Vec<(u16, u8)>,
}

impl Technique {
    /// Every technique, in the order of their names.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Technique>> = LazyLock::new(|| {
            include_str!("../techniques.md").split("\n## ").skip(1).map(Technique::read).collect()
        });
        &ALL
    }

    /// The easiest day that has this technique, unless that is the given day.
    pub fn easier_than(&self, year: u16, day: u8) -> Option<(u16, u8)> {
        self.days.first().copied().filter(|&easiest| easiest != (year, day))
    }

    fn read(section: &'static str) -> Self {
        let (name, text) = section.split_once('\n').unwrap_or_default();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (text, days) = text.split_once(" Days: ").unwrap_or((&text, ""));
        let (about, libraries) = text.split_once(" Libraries: ").unwrap_or((text, ""));
        let date = |date: &str| {
            let (year, day) = date.split_once('/')?;
            Some((year.parse().ok()?, day.parse().ok()?))
        };
        Self {
            name: name.trim(),
            // As a code host makes it from a heading.
            anchor: name.trim().to_lowercase().replace(' ', "-").replace('*', ""),
            about: about.into(),
            libraries: libraries.into(),
            days: days.split(' ').filter_map(date).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_technique_is_explained_and_has_a_day() {
        assert!(Technique::all().len() > 40);
        for Technique { name, about, libraries, days, .. } in Technique::all() {
            assert!(!about.is_empty() && !libraries.is_empty() && !days.is_empty(), "{name}");
        }
    }

    #[test]
    fn the_easiest_day_has_no_easier_one() {
        let technique =
            Technique::read("A* search\n\nAim.\n\nLibraries: x\n\nDays: 2030/02\n2030/01");
        assert_eq!((technique.anchor.as_str(), technique.about.as_str()), ("a-search", "Aim."));
        assert_eq!(technique.easier_than(2030, 1), Some((2030, 2)));
        assert_eq!(technique.easier_than(2030, 2), None);
    }
}
