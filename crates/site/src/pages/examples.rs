//! What a page suggests about its examples' answers. The site does not mark them.

use advent_store::Answers;

use crate::Page;
use crate::html::{Block, Kind};

impl Page {
    /// The likely answers for the example block at `index` of [`Page::examples`]. A block of
    /// part 1 is usually the example of part 2 as well.
    pub fn proposed_answers(&self, index: usize) -> Answers {
        let mut blocks_so_far = 0;
        Answers([0, 1].map(|part| {
            let blocks = self.parts.get(part)?;
            blocks_so_far += blocks.iter().filter(|block| block.kind == Kind::Example).count();
            last_emphasised_code(blocks).filter(|_| index < blocks_so_far)
        }))
    }
}

fn last_emphasised_code(blocks: &[Block]) -> Option<String> {
    let prose = blocks.iter().filter(|block| block.kind != Kind::Example);
    let span = prose.flat_map(|block| &block.spans).rfind(|it| it.is_strong && it.is_code)?;
    // It has to fit on its line of an `.answers` file.
    Some(span.text.trim().to_owned()).filter(|it| !it.is_empty() && !it.contains(char::is_control))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::html::Document;

    #[test]
    fn the_last_emphasised_code_of_each_part_is_proposed() {
        let html = "<article class='day-desc'><p><code><em>1</em></code>, <em><code>7</code></em>, \
            <code>8</code>, <em>nine</em></p><pre><code><em>3</em></code></pre></article>\
            <article class='day-desc'><pre><code>4</code></pre><p><code><em>a&amp;b</em></code></p></article>";
        let page = Page::of(Document::parse(html)).unwrap();
        assert_eq!(page.proposed_answers(0), Answers([Some("7".into()), Some("a&b".into())]));
        assert_eq!(page.proposed_answers(1), Answers([None, Some("a&b".into())]));
    }
}
