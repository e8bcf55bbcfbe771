import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import {
  type Lesson,
  loadSource,
  type Part,
  type Puzzle,
  type SourceFile,
  type Trap,
} from "../data";
import { Choice } from "../ui/Choice";
import { Fold } from "../ui/Fold";
import { Loaded } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { Specimen } from "../ui/Specimen";
import { Hints } from "./Hints";

interface Props {
  puzzle: Puzzle;
  puzzles: Puzzle[];
  part: Part;
  lesson: Lesson | null;
}

/** The hints, and then the parts of a lesson that give more away. */
export function Learn({ puzzle, puzzles, part, lesson }: Props): VNode {
  const source = useCallback(() => loadSource(puzzle), [puzzle]);
  const traps = lesson?.traps.filter((trap) => trap.answers[part - 1] !== null) ?? [];
  const everything = puzzle.parts === 2 ? "Gives away both parts." : "Gives everything away.";
  return (
    <div class="stack loose reading">
      {lesson ? (
        <Hints hints={lesson.hints} {...{ puzzle, puzzles, part }} />
      ) : (
        <Notice tone="plain">This day has no lesson, only its solution.</Notice>
      )}
      <section class="stack" aria-label="More than a hint">
        <h2>More than a hint</h2>
        {lesson && (
          <Fold title="How it works" warning={`The idea, worked on a tiny input. ${everything}`}>
            <Prose of={lesson.explanation} />
          </Fold>
        )}
        {traps.length > 0 && (
          <Fold
            key={part}
            title="Traps"
            warning={`Small inputs on which solvers of part ${part} often go wrong, with their answers.`}
          >
            {traps.map((trap) => (
              <TrapCard key={trap.about.html} trap={trap} part={part} />
            ))}
          </Fold>
        )}
        <Fold title="The solution" warning={`Its source, in Rust. ${everything}`}>
          <Loaded load={source}>{(files) => <Source files={files} />}</Loaded>
        </Fold>
      </section>
    </div>
  );
}

function TrapCard({ trap, part }: { trap: Trap; part: Part }): VNode {
  const spoilsPart2 = part === 1 && (trap.answers[1] !== null || /part 2/i.test(trap.note.html));
  return (
    <article class="trap stack">
      <h3>
        <Prose of={trap.about} kind="inline" />
      </h3>
      <Specimen text={trap.input} label="The trap's input" />
      <p>
        Part {part} should give <code class="answer">{trap.answers[part - 1]}</code>
      </p>
      {trap.note.html && (
        <Fold title={`What goes wrong here${spoilsPart2 ? " (may speak of part 2)" : ""}`}>
          <Prose of={trap.note} />
        </Fold>
      )}
    </article>
  );
}

function Source({ files }: { files: SourceFile[] }): VNode {
  const [file, setFile] = useState(files[0]);
  const options = files.map((it): [SourceFile, string] => [it, it.name]);
  return (
    <div class="stack">
      {files.length > 1 && (
        <Choice label="File" options={options} value={file} onChange={setFile} />
      )}
      <pre class="source">{file && <Prose of={file.code} kind="inline" />}</pre>
    </div>
  );
}
