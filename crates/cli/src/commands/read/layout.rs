//! A puzzle's page as wrapped, styled text.

use advent_puzzle::Part;
use advent_site::Page;
use advent_site::html::{Block, Kind, Span};
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSplitter};

use crate::screen::terminal::{FAINT, GOOD, plain};

/// Lists that are nested deeper get no further indent.
const DEEPEST_INDENT: usize = 6;

/// The lines of the puzzle from part `first` on, with prose wrapped to `width`.
pub fn puzzle(page: &Page, first: Part, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let skipped = page.parts.iter().take(first.index()).flatten();
    let mut examples = skipped.filter(|block| block.kind == Kind::Example).count();
    let mut previous = None;
    for (index, blocks) in page.parts.iter().enumerate().skip(first.index()) {
        for block in blocks {
            if previous.is_some_and(|kind| kind != Kind::Item || block.kind != Kind::Item) {
                lines.push(String::new());
            }
            previous = Some(block.kind);
            if block.kind == Kind::Example {
                examples += 1;
                lines.extend(example(block, examples));
            } else {
                lines.extend(prose(block, width));
            }
        }
        if let Some(Some(answer)) = page.answers.0.get(index) {
            lines.extend([String::new(), format!("{GOOD}Accepted: {}{GOOD:#}", plain(answer))]);
        }
    }
    lines
}

/// The lines of the example blocks alone.
pub fn examples(page: &Page) -> Vec<String> {
    let blocks = page.parts.iter().flatten().filter(|block| block.kind == Kind::Example);
    blocks.zip(1..).flat_map(|(block, number)| example(block, number)).collect()
}

fn example(block: &Block, number: usize) -> Vec<String> {
    let text = styled(block);
    let lines = text.lines().map(|line| format!("    {line}"));
    [format!("{FAINT}[example {number}]{FAINT:#}")].into_iter().chain(lines).collect()
}

fn prose(block: &Block, width: usize) -> Vec<String> {
    let indent = "  ".repeat(block.depth.min(DEEPEST_INDENT));
    let bullet = format!("{}- ", indent.get(2..).unwrap_or_default());
    let options = Options::new(width)
        .initial_indent(if block.kind == Kind::Item { &bullet } else { &indent })
        .subsequent_indent(&indent)
        // A value that is split over two lines is easily misread.
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&styled(block), options).into_iter().map(Into::into).collect()
}

fn styled(block: &Block) -> String {
    let has_styles = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
    // An example stays as it is, to be copied.
    if !has_styles && matches!(block.kind, Kind::Paragraph | Kind::Item) {
        return block.spans.chunk_by(|a, b| a.is_strong == b.is_strong).map(starred).collect();
    }
    let paint = |span: &Span| {
        let style = match block.kind {
            Kind::Heading => GOOD.bold(),
            Kind::Paragraph | Kind::Item if span.is_code => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        let style = if span.is_strong { style.bold() } else { style };
        format!("{style}{}{style:#}", plain(&span.text))
    };
    block.spans.iter().map(paint).collect()
}

/// Spans of one emphasis as plain text, between stars if they are emphasised.
fn starred(spans: &[Span]) -> String {
    let text: String = spans.iter().map(|span| plain(&span.text)).collect();
    let words = text.trim();
    if spans[0].is_strong && !words.is_empty() {
        text.replacen(words, &format!("*{words}*"), 1)
    } else {
        text
    }
}
