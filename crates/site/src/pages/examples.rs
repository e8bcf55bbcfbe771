//! What a page suggests about its examples' answers. The site does not mark them.

use advent_puzzle::Part;
use advent_store::Answers;

use crate::Page;
use crate::html::Kind;

/// Code that a part's prose emphasises, as it does its examples' answers.
struct Stressed {
    text: String,
    /// How many example blocks the page has before it.
    blocks_before: usize,
}

impl Page {
    /// The likely answers for the example block at `index` of [`Page::examples`]: each part's last
    /// emphasised code, unless a later block comes before it, to which it may belong.
    pub fn proposed_answers(&self, index: usize) -> Answers {
        Answers(Part::BOTH.map(|part| {
            let last = self.stressed(part).pop()?;
            (last.blocks_before == index + 1).then_some(last.text)
        }))
    }

    /// All the code that `part` emphasises after the example block at `index`.
    pub fn possible_answers(&self, index: usize, part: Part) -> Vec<String> {
        let later = self.stressed(part).into_iter().filter(|it| it.blocks_before > index);
        later.map(|it| it.text).collect()
    }

    /// The part in whose text the example block at `index` stands.
    pub fn part_of_example(&self, index: usize) -> Part {
        let first = self.parts.iter().take(1).flatten();
        if index < first.filter(|it| it.kind == Kind::Example).count() {
            Part::One
        } else {
            Part::Two
        }
    }

    fn stressed(&self, part: Part) -> Vec<Stressed> {
        let (mut found, mut blocks_before) = (Vec::new(), 0);
        for (index, blocks) in self.parts.iter().enumerate() {
            for block in blocks {
                if block.kind == Kind::Example {
                    blocks_before += 1;
                } else if index == part.index() {
                    let spans = block.spans.iter().filter(|it| it.is_strong && it.is_code);
                    found.extend(
                        spans.map(|it| Stressed { text: it.text.trim().into(), blocks_before }),
                    );
                }
            }
        }
        // An answer has to fit on its line of an `.answers` file.
        found.retain(|it| !it.text.is_empty() && !it.text.contains(char::is_control));
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::html::Document;

    const BLOCK: &str = "<pre><code><em>3</em></code></pre>";

    fn proposed(first: &str, second: &str, index: usize) -> [String; 2] {
        let html = [first, second].map(|it| format!("<article class='day-desc'>{it}</article>"));
        let page = Page::of(Document::parse(&html.concat())).unwrap();
        page.proposed_answers(index).0.map(Option::unwrap_or_default)
    }

    #[test]
    fn the_last_emphasised_code_of_each_part_is_proposed() {
        let first = format!(
            "{BLOCK}<p><code><em>1</em></code>, <em><code>7</code></em>, <code>8</code>, <em>nine</em></p>"
        );
        assert_eq!(proposed(&first, "<p><code><em>a&amp;b</em></code></p>", 0), ["7", "a&b"]);
    }

    #[test]
    fn no_answer_is_proposed_across_another_block() {
        let [seven, nine] = [7, 9].map(|it| format!("{BLOCK}<p><code><em>{it}</em></code></p>"));
        assert_eq!(proposed(&seven, &nine, 0), ["7", ""]);
        assert_eq!(proposed(&seven, &nine, 1), ["", "9"]);
        assert_eq!(proposed(&format!("{seven}{nine}"), "", 0), ["", ""]);
        assert_eq!(proposed(&format!("{seven}{BLOCK}"), "", 1), ["", ""]);
    }
}
