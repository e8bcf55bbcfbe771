import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Part, Puzzle } from "../data";
import { useEngine } from "../engine/engine";
import { Failure, type Job } from "../engine/protocol";
import { dayAddress } from "../route";
import { duration } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Working } from "../ui/Working";
import { InputPanel } from "./InputPanel";
import { useInput } from "./input";
import { Trouble } from "./Trouble";

export function Answers({ puzzle, part }: { puzzle: Puzzle; part: Part }): VNode {
  const input = useInput(puzzle, "own");
  const field = useRef<HTMLTextAreaElement>(null);
  const locate = (offset: number): void => {
    const text = field.current;
    if (!text) return;
    // A field scrolls to its caret only as it takes the focus.
    text.setSelectionRange(offset, offset);
    text.focus();
    text.setSelectionRange(offset, offset + 1);
  };
  return (
    <div class="beside">
      <InputPanel puzzle={puzzle} part={part} input={input} field={field} offersSamples />
      <Answer key={part} job={input.job} part={part} onLocate={locate} />
    </div>
  );
}

type Finding =
  | { kind: "working" }
  | { kind: "checked"; guess: string; isRight: boolean }
  | { kind: "revealed"; answer: string; micros: number }
  | { kind: "failed"; error: Error };

interface Props {
  job: Job | null;
  part: Part;
  onLocate: (offset: number) => void;
}

function Answer({ job, part, onLocate }: Props): VNode {
  const engine = useEngine();
  const [guess, setGuess] = useState("");
  // A finding is shown only beside the input that it is about.
  const subject = JSON.stringify(job);
  const [latest, setLatest] = useState<{ subject: string; finding: Finding } | null>(null);
  const finding = latest?.subject === subject ? latest.finding : null;
  const runs = useRef(0);
  useEffect(() => setLatest((it) => (it?.subject === subject ? it : null)), [subject]);

  const solve = async (conclude: (answer: string, micros: number) => Finding): Promise<void> => {
    const run = ++runs.current;
    const report = (finding: Finding): void => {
      if (run === runs.current) setLatest({ subject, finding });
    };
    try {
      if (!job) throw new Error("paste your input first, or take a sample");
      report({ kind: "working" });
      const [solved] = (await engine.ask("solve", { job, parts: [part] })).value;
      const fault = solved?.fault;
      if (fault) throw new Failure("refused", fault.message, fault.position);
      if (solved?.answer == null) throw new Error("this part has no solver");
      report(conclude(solved.answer, solved.micros));
    } catch (error) {
      report({ kind: "failed", error: error as Error });
    }
  };
  const check = (event: Event): void => {
    event.preventDefault();
    const mine = guess.trim();
    solve((answer) => ({ kind: "checked", guess: mine, isRight: mine === answer }));
  };
  const reveal = (): Promise<void> =>
    solve((answer, micros) => ({ kind: "revealed", answer, micros }));

  return (
    <section class="card stack" aria-label="Answer">
      <h2>Is my part {part} right?</h2>
      <p class="quiet">Try as often as you like. The right answer stays hidden.</p>
      <form class="row guess" onSubmit={check}>
        <input
          type="text"
          aria-label="Your answer"
          placeholder="Your answer"
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={guess}
          onInput={(event) => setGuess(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          Check
        </button>
      </form>
      {finding?.kind === "working" && <Working doing="Solving…" onStop={() => engine.stop()} />}
      {finding?.kind === "failed" && (
        <Trouble
          error={finding.error}
          input={job?.input ?? ""}
          onLocate={job ? onLocate : undefined}
        />
      )}
      {finding?.kind === "checked" && job && <Verdict job={job} {...finding} />}
      {finding?.kind === "revealed" && (
        <div class="revealed" role="status">
          <small>The answer to part {part}</small>
          <output>{finding.answer}</output>
          <small>Solved in {duration(finding.micros)}</small>
        </div>
      )}
      <div class="row spread last-resort">
        <span class="quiet">Or just tell me</span>
        <button
          type="button"
          class="button"
          onClick={finding?.kind === "revealed" ? () => setLatest(null) : reveal}
        >
          <Icon name="eye" />
          {finding?.kind === "revealed" ? "Hide the answer" : "Reveal the answer"}
        </button>
      </div>
    </section>
  );
}

function Verdict({ job, guess, isRight }: { job: Job; guess: string; isRight: boolean }): VNode {
  const settings = job.params.map(([name, value]) => `${name} = ${value}`).join(", ");
  return (
    <Notice tone={isRight ? "good" : "bad"}>
      <p>
        <strong>
          {guess} is {isRight ? "right" : "not the answer"}
          {settings && `, with ${settings}`}.
        </strong>
      </p>
      {!isRight && (
        <p>
          <a href={dayAddress(job.date, "check")}>Check your solver</a> to get a small input on
          which it goes wrong, or <a href={dayAddress(job.date)}>take a hint</a>.
        </p>
      )}
    </Notice>
  );
}
