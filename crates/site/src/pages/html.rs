//! The site's pages as blocks of styled text. They are read tag by tag, so depth costs no stack.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// What a block is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Running text.
    #[default]
    Paragraph,
    /// A heading.
    Heading,
    /// An item of a list.
    Item,
    /// Text whose spaces and lines matter.
    Example,
}

/// A run of text in one style.
#[derive(Clone, Debug)]
pub struct Span {
    /// The text, with its entities decoded.
    pub text: String,
    /// Whether it is emphasised.
    pub is_strong: bool,
    /// Whether it is code.
    pub is_code: bool,
}

/// A paragraph or its like. Outside an example, white space is collapsed.
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// What it is.
    pub kind: Kind,
    /// How many lists it is in.
    pub depth: usize,
    /// Its text.
    pub spans: Vec<Span>,
}

impl Block {
    /// The text without styles.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

/// An `<article>`: a part of a puzzle, or a verdict.
#[derive(Default)]
pub(crate) struct Article {
    pub is_puzzle: bool,
    pub blocks: Vec<Block>,
    /// What stands between it and the next article.
    pub following: Vec<Block>,
}

#[derive(Default)]
pub(crate) struct Document {
    /// The complete articles.
    pub articles: Vec<Article>,
    pub is_logged_out: bool,
}

impl Document {
    pub fn parse(html: &str) -> Self {
        let mut emitter = DefaultEmitter::default();
        // This reads scripts as text and not as tags.
        emitter.naively_switch_states(true);
        let mut reader = Reader::default();
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            match token {
                Token::StartTag(tag) => reader.open(&tag),
                Token::EndTag(tag) => reader.close(&tag.name),
                Token::String(text) => reader.add(&String::from_utf8_lossy(&text)),
                _ => {}
            }
        }
        reader.end_block(Kind::Paragraph);
        reader.document
    }
}

#[derive(Default)]
struct Reader {
    document: Document,
    article: Option<Article>,
    block: Block,
    open_lists: usize,
    open_emphases: usize,
    open_codes: usize,
    is_in_script: bool,
}

impl Reader {
    fn open(&mut self, tag: &StartTag<()>) {
        let has = |attribute: &str, text: &str| {
            let value = tag.attributes.get(attribute.as_bytes());
            value.is_some_and(|value| String::from_utf8_lossy(value).contains(text))
        };
        match tag.name.as_slice() {
            b"article" => {
                self.end_block(Kind::Paragraph);
                self.article =
                    Some(Article { is_puzzle: has("class", "day-desc"), ..Article::default() });
            }
            b"a" if self.article.is_none() => {
                self.document.is_logged_out |= has("href", "/auth/login");
            }
            b"em" | b"b" | b"strong" => self.open_emphases += 1,
            b"code" => self.open_codes += 1,
            b"script" | b"style" => self.is_in_script = true,
            // In an example it only wraps a long line for display.
            b"br" if self.block.kind != Kind::Example => self.push("\n".into()),
            b"ul" | b"ol" => {
                self.open_lists += 1;
                self.end_block(Kind::Paragraph);
            }
            b"h1" | b"h2" | b"h3" => self.end_block(Kind::Heading),
            b"li" => self.end_block(Kind::Item),
            b"pre" => self.end_block(Kind::Example),
            // An item's first paragraph keeps the bullet.
            b"p" if self.block.kind == Kind::Item && self.block.spans.is_empty() => {}
            b"p" | b"div" | b"tr" => self.end_block(Kind::Paragraph),
            b"td" | b"th" => self.add(" "),
            _ => {}
        }
    }

    fn close(&mut self, name: &[u8]) {
        match name {
            b"article" => {
                self.end_block(Kind::Paragraph);
                self.document.articles.extend(self.article.take());
            }
            b"em" | b"b" | b"strong" => self.open_emphases = self.open_emphases.saturating_sub(1),
            b"code" => self.open_codes = self.open_codes.saturating_sub(1),
            b"script" | b"style" => self.is_in_script = false,
            b"ul" | b"ol" => {
                self.open_lists = self.open_lists.saturating_sub(1);
                self.end_block(Kind::Paragraph);
            }
            b"h1" | b"h2" | b"h3" | b"li" | b"pre" | b"p" | b"div" => {
                self.end_block(Kind::Paragraph);
            }
            _ => {}
        }
    }

    fn add(&mut self, text: &str) {
        if self.is_in_script {
            return;
        }
        if self.block.kind == Kind::Example {
            return self.push(text.into());
        }
        let last = self.block.spans.last();
        let mut follows_space = last.is_none_or(|span| span.text.ends_with([' ', '\n']));
        let mut collapsed = String::new();
        for character in text.chars() {
            let is_space = character.is_ascii_whitespace();
            if !(is_space && follows_space) {
                collapsed.push(if is_space { ' ' } else { character });
            }
            follows_space = is_space;
        }
        self.push(collapsed);
    }

    fn push(&mut self, text: String) {
        if !text.is_empty() {
            let (is_strong, is_code) = (self.open_emphases > 0, self.open_codes > 0);
            self.block.spans.push(Span { text, is_strong, is_code });
        }
    }

    fn end_block(&mut self, next: Kind) {
        let next = Block { kind: next, depth: self.open_lists, spans: Vec::new() };
        let block = std::mem::replace(&mut self.block, next);
        match (&mut self.article, self.document.articles.last_mut()) {
            _ if block.spans.is_empty() => {}
            (Some(article), _) => article.blocks.push(block),
            (None, Some(previous)) => previous.following.push(block),
            (None, None) => {}
        }
    }
}
