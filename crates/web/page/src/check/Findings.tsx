import type { VNode } from "preact";
import type { Puzzle } from "../data";
import type { Report } from "../engine/protocol";
import { dayAddress } from "../route";
import type { Ran } from "../sandbox/protocol";
import { withCode } from "../ui/code";
import { Fold } from "../ui/Fold";
import { duration } from "../ui/format";
import { Notice } from "../ui/Notice";
import { Specimen } from "../ui/Specimen";

const MOST_SHOWN = 20_000;
const TONES = { good: "good", mild: "plain", bad: "bad" } as const;

/** The report names a sample by the command that makes it, and the page by its number. */
export function withPageNames(text: string): string {
  return text.replace(/sample (--small )?--seed /g, (_, small) =>
    small ? "small sample " : "sample ",
  );
}

interface Props {
  report: Report;
  ran: Ran | null;
  puzzle: Puzzle;
  onThorough: () => void;
}

/** The lines of `compare`'s report, with its counterexample drawn whole. */
export function Findings({ report, ran, puzzle, onThorough }: Props): VNode {
  const { lines, counterexample: found, notes } = report;
  // A time matters less than a wrong answer, so it goes last.
  const time = lines.find((it) => it.text.startsWith("Time:"));
  const draw = ({ tone, text: raw }: Report["lines"][number], index: number): VNode | null => {
    const text = withPageNames(raw.trim());
    const followsInput = lines[index - 1]?.tone === "input";
    if (tone === "input") {
      return found && !followsInput ? (
        <Specimen text={found.input} label="The small input" />
      ) : null;
    }
    if (!text) return null;
    if (tone === "faint")
      return followsInput ? null : <small class="quiet">{withCode(text)}</small>;
    if (tone !== "plain") {
      return (
        <Notice tone={TONES[tone]}>
          <strong>{text.replace(/[✓✗] /, "")}</strong>
        </Notice>
      );
    }
    if (!found || !text.startsWith("Yours:")) return <p>{withCode(text)}</p>;
    return (
      <dl class="duel">
        <div>
          <dt>Yours</dt>
          <dd>{found.yours}</dd>
        </div>
        <div>
          <dt>Right</dt>
          <dd>{found.shipped}</dd>
        </div>
      </dl>
    );
  };

  return (
    <>
      {lines.map((line, index) => line !== time && draw(line, index))}
      {ran?.error && <Specimen text={ran.error} label="The error" />}
      {found && ran?.output && (
        <Fold title="What your solver printed on it">
          <Output text={ran.output} />
        </Fold>
      )}
      {time && <small class="quiet">{time.text}</small>}
      {notes.map(({ text, offer }) => (
        <div key={text} class="stack note">
          <p>{withCode(text)}</p>
          {offer === "hint" && (
            <a class="button" href={dayAddress(puzzle)}>
              Take a hint
            </a>
          )}
          {offer === "thorough" && (
            <button type="button" class="button" onClick={onThorough}>
              Try those too
            </button>
          )}
        </div>
      ))}
    </>
  );
}

function Output({ text }: { text: string }): VNode {
  const end = text.length > MOST_SHOWN ? `…${text.slice(-MOST_SHOWN)}` : text;
  return <Specimen text={end.trimEnd()} label="What your solver printed" />;
}

/** One plain run. */
export function Printout({ ran, isSample }: { ran: Ran; isSample: boolean }): VNode {
  const hasEnded = !ran.error && !ran.timedOut;
  return (
    <>
      {ran.output ? <Output text={ran.output} /> : hasEnded && <p>It printed nothing.</p>}
      {ran.error && (
        <Notice tone="bad">
          <strong>Your solver failed.</strong>
          <pre>{ran.error}</pre>
        </Notice>
      )}
      {ran.timedOut && <Notice tone="bad">Your solver was stopped at the time limit.</Notice>}
      <small class="quiet">
        It ran on {isSample ? "a sample" : "your input"} for {duration(ran.micros)}.
      </small>
    </>
  );
}
