import type { VNode } from "preact";
import type { Html } from "../data";

/** The only place where markup enters the page. */
export function Prose({ of, kind = "prose" }: { of: Html; kind?: "prose" | "inline" }): VNode {
  const Tag = kind === "prose" ? "div" : "span";
  return <Tag class={kind} dangerouslySetInnerHTML={{ __html: of.html }} />;
}
