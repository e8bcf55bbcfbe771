//! The form of a lesson, line by line.

use advent_puzzle::Part;

use super::{Hint, Lesson, MOST_HINTS, Trap};
use crate::technique::Technique;

/// A line's number, and what is wrong there.
type Result<T> = std::result::Result<T, (usize, String)>;

const FENCE: &str = "```";
/// A hint names its technique by a link to that section of the index.
const INDEX_LINK: &str = "](../../../docs/days.md#";

pub fn read(markdown: &str) -> Result<Lesson> {
    let lines = markdown.trim_start_matches('\u{feff}').lines().collect();
    let mut reader = Reader { lines, taken: 0 };
    let title = reader.expect("# ", "the title, as `# Title`")?.into();
    reader.expect("## Hints", "`## Hints`")?;
    reader.expect("### Part 1", "`### Part 1`")?;
    let first = reader.hints()?;
    let second = if reader.take("### Part 2").is_some() { reader.hints()? } else { Vec::new() };
    reader.expect("## How it works", "another hint, or `## How it works`")?;
    let explanation = reader.prose(&["## "])?;
    if explanation.is_empty() {
        return reader.expected("the explanation");
    }
    let mut traps = Vec::new();
    if reader.peek().is_some() {
        reader.expect("## Traps", "`## Traps`")?;
        while traps.is_empty() || reader.peek().is_some() {
            traps.push(reader.trap()?);
        }
    }
    Ok(Lesson { title, hints: [first, second], explanation, traps })
}

struct Reader<'a> {
    lines: Vec<&'a str>,
    /// How many lines are read, which is also the number of the last of them.
    taken: usize,
}

impl<'a> Reader<'a> {
    /// The next line that is not blank.
    fn peek(&mut self) -> Option<&'a str> {
        self.take_while(|line| line.trim().is_empty());
        self.lines.get(self.taken).copied()
    }

    fn take_while(&mut self, is_wanted: impl Fn(&str) -> bool) -> &[&'a str] {
        let first = self.taken;
        self.taken += self.lines[first..].iter().take_while(|line| is_wanted(line)).count();
        &self.lines[first..self.taken]
    }

    /// The rest of the next line, if it begins with `start`.
    fn take(&mut self, start: &str) -> Option<&'a str> {
        let rest = self.peek()?.strip_prefix(start)?;
        self.taken += 1;
        Some(rest.trim())
    }

    fn expect(&mut self, start: &str, what: &str) -> Result<&'a str> {
        self.take(start).map_or_else(|| self.expected(what), Ok)
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        Err((self.taken + 1, format!("expected {what}")))
    }

    /// The lines of a code block whose opening fence has been taken.
    fn code(&mut self) -> Result<String> {
        let opening = self.taken;
        let code = self.take_while(|line| line.trim_end() != FENCE).join("\n");
        self.take(FENCE).ok_or((opening, "this code block is never closed".into()))?;
        Ok(code)
    }

    /// Markdown, up to one of the `headings`. A line of a code block is never a heading.
    fn prose(&mut self, headings: &[&str]) -> Result<String> {
        let first = self.taken;
        while self.peek().is_some_and(|line| !headings.iter().any(|it| line.starts_with(it))) {
            match self.take(FENCE) {
                Some(_) => drop(self.code()?),
                None => self.taken += 1,
            }
        }
        Ok(self.lines[first..self.taken].join("\n").trim().into())
    }

    fn hints(&mut self) -> Result<Vec<Hint>> {
        let mut hints = Vec::new();
        while let Some(start) = self.take(&format!("{}. ", hints.len() + 1)) {
            let line = self.taken;
            if hints.len() == MOST_HINTS {
                return Err((line, format!("a part has at most {MOST_HINTS} hints")));
            }
            let more = self.take_while(|line| line.starts_with("   "));
            let text = more.iter().fold(start.to_owned(), |text, line| text + " " + line.trim());
            hints.push(hint(&text).map_err(|message| (line, message))?);
        }
        if hints.is_empty() { self.expected("a hint, as `1. Text`") } else { Ok(hints) }
    }

    fn trap(&mut self) -> Result<Trap> {
        let about = self.expect("### ", "a trap, as `### A sentence about its input`")?;
        let line = self.taken;
        if about.is_empty() || about.ends_with('.') {
            return Err((line, "a trap's heading is a sentence with no full stop".into()));
        }
        self.expect(FENCE, "the trap's input, in a code block")?;
        let input = self.code()?;
        if input.trim().is_empty() {
            return Err((line, "this trap's input is empty".into()));
        }
        let [part1, part2] = Part::BOTH.map(|part| {
            self.take(&format!("- Part {part}: ")).map(|answer| answer.trim_matches('`').to_owned())
        });
        if part1.is_none() && part2.is_none() {
            return self.expected("the trap's answers, as `- Part 1: 42`");
        }
        let note = self.prose(&["## ", "### "])?;
        Ok(Trap { about: about.into(), input, part1, part2, note, line })
    }
}

/// Takes the link to a technique, if there is one, out of a hint's text.
fn hint(text: &str) -> std::result::Result<Hint, String> {
    let (text, technique) = match text.split_once(INDEX_LINK) {
        None => (text.to_owned(), None),
        Some((before, after)) => {
            let ((before, name), (anchor, after)) =
                before.rsplit_once('[').zip(after.split_once(')')).ok_or("this link is broken")?;
            let technique = Technique::all().iter().find(|it| it.anchor == anchor);
            let technique = technique.ok_or(format!("there is no technique `{anchor:.40}`"))?;
            ([before, name, after].concat(), Some(technique))
        }
    };
    if text.contains("](") {
        return Err(format!("a hint has at most one link, to `{}...`", &INDEX_LINK[2..]));
    }
    Ok(Hint { text, technique })
}
