import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Part, Puzzle } from "../data";
import { InputPanel } from "../day/InputPanel";
import { useInput } from "../day/input";
import { Trouble } from "../day/Trouble";
import type { Language } from "../sandbox/protocol";
import { Sandbox } from "../sandbox/sandbox";
import { dayKey, useStored } from "../storage";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Working } from "../ui/Working";
import { Editor } from "./Editor";
import { Findings, Printout, withPageNames } from "./Findings";
import { type Outcome, Session, type Task } from "./session";

const TEMPLATES: Record<Language, string> = {
  python: `# Paste your solver over this, as it is.
import sys

lines = sys.stdin.read().splitlines()

print("Part 1:", None)
print("Part 2:", None)
`,
  javascript: `// Paste your solver over this, as it is.
const fs = require("fs");

const lines = fs.readFileSync(0, "utf8").trimEnd().split("\\n");

console.log("Part 1:", undefined);
console.log("Part 2:", undefined);
`,
};

type State =
  | { kind: "working"; doing: string }
  | { kind: "failed"; error: Error; task: Task }
  | (Outcome & { task: Task });

export function Check({ puzzle, part }: { puzzle: Puzzle; part: Part }): VNode {
  const input = useInput(puzzle, "own");
  const usualLanguage = useStored("language");
  const dayLanguage = useStored(dayKey(puzzle, "language"));
  const language =
    (dayLanguage.value ?? usualLanguage.value) === "javascript" ? "javascript" : "python";
  const stored = useStored(dayKey(puzzle, language));
  const code = stored.value ?? TEMPLATES[language];
  const [seconds, setSeconds] = useState(30);

  const [state, setState] = useState<State | null>(null);
  const sandbox = useMemo(() => new Sandbox(language), [language]);
  const session = useRef<Session>(null);
  useEffect(
    () => () => {
      session.current?.stop();
      sandbox.stop();
    },
    [sandbox],
  );

  const noInput = { date: { year: puzzle.year, day: puzzle.day }, input: "", params: [] };
  const task: Task = { job: input.job ?? noInput, parts: part === 1 ? [1] : [1, 2], code, seconds };
  const start = async (work: (session: Session) => Promise<Outcome>): Promise<void> => {
    session.current?.stop();
    const show = (state: State): void => {
      if (session.current === current) setState(state);
    };
    const current = new Session(sandbox, task, (doing) => show({ kind: "working", doing }));
    session.current = current;
    show({ kind: "working", doing: "Starting…" });
    try {
      show({ ...(await work(current)), task });
    } catch (error) {
      show({ kind: "failed", error: error as Error, task });
    }
    current.release();
    if (session.current === current) session.current = null;
  };
  // With no input of the player's, the traps are the likeliest to show a bug.
  const check = (thorough = !input.job): Promise<void> => start((it) => it.check(thorough));

  const result = useRef<HTMLElement>(null);
  useEffect(() => {
    if (state?.kind) result.current?.scrollIntoView({ block: "nearest" });
  }, [state?.kind]);

  return (
    <div class="check">
      <section class="card stack" aria-label="Your solver">
        <div class="row spread">
          <h2>Your solver</h2>
          <Choice<Language>
            label="Language"
            options={[
              ["python", "Python"],
              ["javascript", "JavaScript"],
            ]}
            value={language}
            onChange={(it) => {
              dayLanguage.set(it);
              usualLanguage.set(it);
            }}
          />
        </div>
        <Editor
          language={language}
          code={code}
          onChange={(it) => {
            dayLanguage.set(language);
            stored.set(it);
          }}
          onSubmit={check}
        />
        <small class="quiet">
          It may read standard input or a file of any name, and should print its answers.
          <span class="keys"> Ctrl+Enter checks it. Escape and then Tab leaves the editor.</span>
        </small>
        {!stored.isSaved && (
          <Notice tone="plain">This browser has no room to keep the code past a reload.</Notice>
        )}
        <div class="row spread">
          <div class="row">
            <button type="button" class="button primary" onClick={() => check()}>
              <Icon name="search" />
              {part === 1 ? "Check part 1" : "Check both parts"}
            </button>
            <button type="button" class="button" onClick={() => start((it) => it.run())}>
              <Icon name="play" />
              Just run it
            </button>
          </div>
          <div class="row">
            <small class="quiet">Time limit</small>
            <Choice
              label="Time limit for one run"
              options={[
                [3, "3 s"],
                [30, "30 s"],
                [300, "5 min"],
              ]}
              value={seconds}
              onChange={setSeconds}
            />
          </div>
        </div>
      </section>

      <div class="stack aside">
        {state && (
          <section class="card stack result" aria-label="Result" ref={result}>
            {state.kind === "working" ? (
              <Working doing={withPageNames(state.doing)} onStop={() => session.current?.stop()} />
            ) : (
              <div class="row spread baseline">
                <h2>{state.kind === "ran" ? "Output" : "Result"}</h2>
                {JSON.stringify(state.task) !== JSON.stringify(task) && (
                  <small class="quiet">From before your last change</small>
                )}
              </div>
            )}
            {state.kind === "failed" && (
              <Trouble error={state.error} input={state.task.job.input} />
            )}
            {state.kind === "ran" && <Printout {...state} />}
            {state.kind === "checked" && (
              <Findings {...state} puzzle={puzzle} onThorough={() => check(true)} />
            )}
          </section>
        )}
        <InputPanel puzzle={puzzle} part={part} input={input}>
          {!input.job && (
            <p class="quiet">
              Your solver and Advent's run side by side, to find a small input on which they differ.
              With your own input, you also learn whether your answer is right.
            </p>
          )}
        </InputPanel>
      </div>
    </div>
  );
}
