// Lessons and sources as HTML. This runs at build time, so the page ships no Markdown or Rust parser.

import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/rust";
import MarkdownIt from "markdown-it";
import type { Html } from "../src/data";
import { dayAddress, techniqueAddress } from "../src/route";

const markdown = new MarkdownIt({
  html: false,
  highlight: (code: string, language: string): string =>
    language === "rust" ? rust(code).html : "",
});

// A link to a file of the repository has nowhere to go, so only its text is left.
markdown.core.ruler.push("links", ({ tokens }) => {
  let isKept = true;
  for (const token of tokens.flatMap((it) => it.children ?? [])) {
    if (token.type === "link_open") {
      const address = pageAddress(String(token.attrGet("href")));
      isKept = address !== null;
      token.attrs = address === null ? null : [["href", address]];
    }
    if (!isKept && token.tag === "a") token.tag = "span";
  }
});

function pageAddress(link: string): string | null {
  if (link.startsWith("https://")) return link;
  const technique = link.match(/docs\/days\.md#([\w-]+)$/)?.[1];
  if (technique) return techniqueAddress(technique);
  const [, year, day] = link.match(/(\d{4})\/day(\d\d)\/?(?:README\.md)?$/) ?? [];
  return year ? dayAddress({ year: Number(year), day: Number(day) }) : null;
}

export function blocks(text: string): Html {
  return { html: markdown.render(text) };
}

export function inline(text: string): Html {
  return { html: markdown.renderInline(text) };
}

export function rust(code: string): Html {
  let html = "";
  const write = (text: string, classes: string): void => {
    const escaped = markdown.utils.escapeHtml(text);
    html += /keyword|comment|string|number|bool|typeName|meta|macro|definition/.test(classes)
      ? `<span class="${classes}">${escaped}</span>`
      : escaped;
  };
  highlightCode(code, parser.parse(code), classHighlighter, write, () => write("\n", ""));
  return { html };
}
