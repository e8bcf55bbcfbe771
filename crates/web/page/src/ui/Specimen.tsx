import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "./Icon";

/** An input or an output, as plain text that can be copied. */
export function Specimen({ text, label }: { text: string; label: string }): VNode {
  const [copied, setCopied] = useState<string | null>(null);
  const copy = (): void => {
    navigator.clipboard.writeText(`${text}\n`).then(() => setCopied(text));
  };
  return (
    <figure class="specimen" aria-label={label}>
      <pre>{text}</pre>
      {isSecureContext && (
        <IconButton icon={copied === text ? "tick" : "copy"} label="Copy" onClick={copy} />
      )}
    </figure>
  );
}
