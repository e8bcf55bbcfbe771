//! A puzzle's page: its parts, examples and accepted answers.

use advent_store::{Answers, Date, Inputs, file, text};
use anyhow::{Context, Result, ensure};

use crate::html::{Article, Block, Document, Kind};

/// A puzzle as one account sees it.
pub struct Page {
    /// The text of part 1, and of part 2 once that is open.
    pub parts: Vec<Vec<Block>>,
    /// The answers that the page shows as accepted.
    pub answers: Answers,
    /// Whether it was served to nobody in particular, and so has only part 1.
    pub is_public: bool,
}

impl Page {
    /// The copy in the inputs folder, if there is one.
    pub fn stored(inputs: &Inputs, date: Date) -> Result<Option<Self>> {
        let path = inputs.page_file(date);
        if !file::is_present(&path) {
            return Ok(None);
        }
        let page = Self::of(Document::parse(&text::read_file(&path)?));
        page.map(Some)
            .with_context(|| format!("{} is damaged; `read --refresh` renews it", path.display()))
    }

    pub(crate) fn of(document: Document) -> Result<Self> {
        let parts: Vec<_> = document.articles.into_iter().filter(|it| it.is_puzzle).collect();
        ensure!(!parts.is_empty(), "the page has no puzzle on it");
        let answers = Answers([0, 1].map(|part| accepted_answer(parts.get(part)?)));
        Ok(Self {
            parts: parts.into_iter().map(|part| part.blocks).collect(),
            answers,
            is_public: document.is_logged_out,
        })
    }

    /// The puzzle's name, from the heading `--- Day N: Name ---`.
    pub fn title(&self) -> Option<String> {
        let heading = self.blocks(Kind::Heading).next()?.text();
        Some(heading.split_once(": ")?.1.trim_end_matches([' ', '-']).into())
    }

    /// The text of each example block, in the page's order.
    pub fn examples(&self) -> Vec<String> {
        self.blocks(Kind::Example).map(Block::text).collect()
    }

    fn blocks(&self, kind: Kind) -> impl Iterator<Item = &Block> {
        self.parts.iter().flatten().filter(move |block| block.kind == kind)
    }
}

fn accepted_answer(part: &Article) -> Option<String> {
    let line = part.following.iter().find(|it| it.text().starts_with("Your puzzle answer was"))?;
    let code = line.spans.iter().filter(|span| span.is_code);
    let answer: String = code.map(|span| span.text.as_str()).collect();
    // It has to fit on its line of the `.answers` file.
    Some(answer.trim().to_owned()).filter(|it| !it.is_empty() && !it.contains(char::is_control))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(html: &str) -> Result<Page> {
        Page::of(Document::parse(html))
    }

    #[test]
    fn an_example_keeps_its_spaces_and_loses_its_markup() {
        let page = page(
            "<article class='day-desc'><h2>--- Day 3: Odd: Socks ---</h2>\
             <pre><code>  a &lt;- <em>b</em> \n\nc\n</code></pre></article>",
        )
        .unwrap();
        assert_eq!(page.examples(), ["  a <- b \n\nc\n"]);
        assert_eq!(page.title().unwrap(), "Odd: Socks");
    }

    #[test]
    fn a_line_that_was_wrapped_for_display_is_one_line() {
        let page =
            page("<article class='day-desc'><pre><code>1,2,<br>3,<br/>4</code></pre></article>");
        assert_eq!(page.unwrap().examples(), ["1,2,3,4"]);
    }

    #[test]
    fn an_answer_counts_only_after_its_article() {
        let page = page(
            "<article class='day-desc'><p>Your puzzle answer was <code>1</code>.</p></article>\
             <p>Your puzzle\n answer was <code>a&amp;b</code>.</p>\
             <article class='day-desc'><p>Your puzzle answer was <code>2</code>.</p></article>",
        );
        assert_eq!(page.unwrap().answers, Answers([Some("a&b".into()), None]));
    }

    #[test]
    fn an_unfinished_article_is_no_puzzle() {
        assert!(page("<article class='day-desc'><p>The socks are").is_err());
    }

    #[test]
    fn deep_nesting_costs_no_stack() {
        let html = format!("<article class='day-desc'>{}x</article>", "<ul><li>".repeat(20_000));
        assert_eq!(page(&html).unwrap().parts[0][0].depth, 20_000);
    }
}
