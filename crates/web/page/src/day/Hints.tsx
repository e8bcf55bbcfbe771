import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSameDate, type Lesson, nameOf, type Part, type Puzzle, type Technique } from "../data";
import { dayAddress } from "../route";
import { Fold } from "../ui/Fold";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";

/** What each of a full set of hints gives away. */
const LEVELS = ["A question to think about", "The technique", "The idea"];

interface Props {
  hints: Lesson["hints"];
  puzzle: Puzzle;
  puzzles: Puzzle[];
  part: Part;
}

export function Hints({ hints: both, puzzle, puzzles, part }: Props): VNode {
  const [counts, setCounts] = useState({ 1: 0, 2: 0 });
  const [hints, opened] = [both[part - 1] ?? [], counts[part]];
  // The button that was pressed is gone, so the keyboard goes on from its hint.
  const newest = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (counts[1] + counts[2] > 0) newest.current?.focus({ preventScroll: true });
  }, [counts]);

  return (
    <section class="stack" aria-label={`Hints for part ${part}`}>
      <div class="row spread baseline">
        <h2>Hints for part {part}</h2>
        <p class="quiet">Each gives away a little more.</p>
      </div>
      <ol class="hints stack">
        {hints.map((hint, index) => {
          const state = index < opened ? "open" : index === opened ? "next" : "shut";
          const level = hints.length === LEVELS.length ? LEVELS[index] : `Hint ${index + 1}`;
          return (
            <li
              key={`${part} ${level}`}
              ref={index === opened - 1 ? newest : undefined}
              class={`card hint ${state}`}
              tabIndex={-1}
            >
              <span class="doorway" aria-hidden="true">
                <Icon name="star" />
                <span class={`door ${index % 2 ? "green" : "red"}`}>{index + 1}</span>
              </span>
              <div>
                <h3>{level}</h3>
                {state === "open" && <Prose of={hint.text} />}
                {state === "open" && hint.technique && (
                  <AboutTechnique technique={hint.technique} puzzle={puzzle} puzzles={puzzles} />
                )}
              </div>
              {state === "next" && (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => setCounts({ ...counts, [part]: opened + 1 })}
                >
                  Open hint {index + 1}
                </button>
              )}
              {state === "shut" && <Icon name="lock" />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

interface AboutProps {
  technique: Technique;
  puzzle: Puzzle;
  puzzles: Puzzle[];
}

function AboutTechnique({ technique, puzzle, puzzles }: AboutProps): VNode {
  const [easiest] = technique.days;
  const easier = puzzles.find((it) => easiest && it !== puzzle && isSameDate(it, easiest));
  return (
    <Fold title={`More about ${technique.name}`}>
      <Prose of={technique.about} />
      <Prose of={technique.libraries} />
      {easier && (
        <p>
          An easier day to practise on:{" "}
          <a href={dayAddress(easier)}>
            {nameOf(easier)} {easier.title}
          </a>
        </p>
      )}
    </Fold>
  );
}
