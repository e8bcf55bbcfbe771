import type { VNode } from "preact";
import { Failure, type Pair } from "../engine/protocol";
import { withCode } from "../ui/code";
import { sentence } from "../ui/format";
import { Notice } from "../ui/Notice";

/** The characters shown on each side of a fault. */
const CONTEXT = 24;

interface Props {
  error: Error;
  input: string;
  /** Is given the fault's place in `input`, as a text field counts it. */
  onLocate?: (offset: number) => void;
}

/** Why there is no answer, with the place in the input if there is one. */
export function Trouble({ error, input, onLocate }: Props): VNode {
  const failure = error instanceof Failure ? error : null;
  if (failure?.kind === "stopped") return <Notice tone="plain">Stopped.</Notice>;
  if (!failure?.position) return <Notice tone="bad">{withCode(sentence(error.message))}</Notice>;

  const [line, column] = failure.position;
  const { before, at, after, offset } = split(input, failure.position);
  return (
    <Notice tone="bad">
      <p>
        <strong>
          Line {line}, column {column}:
        </strong>{" "}
        {withCode(error.message)}
      </p>
      <pre>
        {before}
        <mark>{at}</mark>
        {after}
      </pre>
      {onLocate && (
        <button type="button" class="button" onClick={() => onLocate(offset)}>
          Show it in the input
        </button>
      )}
    </Notice>
  );
}

function split(
  input: string,
  [line, column]: Pair,
): { before: string; at: string; after: string; offset: number } {
  const lines = input.split("\n", line);
  const letters = [...(lines[line - 1] ?? "")];
  const start = Math.max(column - 1 - CONTEXT, 0);
  return {
    before: (start ? "…" : "") + letters.slice(start, column - 1).join(""),
    at: letters[column - 1] ?? " ",
    after:
      letters.slice(column, column + CONTEXT).join("") + (letters[column + CONTEXT] ? "…" : ""),
    offset: [...lines.slice(0, line - 1), letters.slice(0, column - 1).join("")].join("\n").length,
  };
}
