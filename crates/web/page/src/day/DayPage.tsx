import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { loadLesson, nameOf, type Part, type Puzzle } from "../data";
import { Watch } from "../picture/Watch";
import { dayAddress, TABS, type Tab } from "../route";
import { dayKey, useStored } from "../storage";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { Answers } from "./Answers";
import { Learn } from "./Learn";

const TAB_NAMES: Record<Tab, string> = {
  hints: "Hints",
  answers: "Answer",
  check: "Check my solver",
  watch: "Watch",
};

/** The editor is most of the page's code, so it comes only when it is used. */
const loadCheck = (): Promise<typeof import("../check/Check")> => import("../check/Check");

interface Props {
  puzzle: Puzzle;
  puzzles: Puzzle[];
  tab: Tab;
}

export function DayPage({ puzzle, puzzles, tab: wanted }: Props): VNode {
  const storedPart = useStored(dayKey(puzzle, "part"));
  const part: Part = storedPart.value === "2" && puzzle.parts === 2 ? 2 : 1;
  const tabs = TABS.filter((it) => it !== "watch" || puzzle.hasPicture);
  const tab = tabs.includes(wanted) ? wanted : "hints";
  const lesson = useCallback(() => loadLesson(puzzle), [puzzle]);
  const index = puzzles.indexOf(puzzle);

  // A check goes on, and keeps its report, while the player looks at a hint.
  const [hasChecked, setHasChecked] = useState(false);
  if (tab === "check" && !hasChecked) setHasChecked(true);

  return (
    <>
      <section class="day-head">
        <div class="column">
          <span class="door red" aria-hidden="true">
            {puzzle.day}
          </span>
          <div class="titles">
            <p>
              {puzzle.year} · Day {puzzle.day}
            </p>
            <h1>{puzzle.title}</h1>
            <a
              href={`https://adventofcode.com/${puzzle.year}/day/${puzzle.day}`}
              target="_blank"
              rel="noreferrer"
            >
              Read the puzzle
              <Icon name="out" />
            </a>
          </div>
          <nav class="row tight" aria-label="Other days">
            <Neighbour puzzle={puzzles[index - 1]} icon="back" />
            <Neighbour puzzle={puzzles[index + 1]} icon="forward" />
          </nav>
        </div>
      </section>

      <div class="column stack loose day">
        <div class="tab-bar">
          <nav aria-label="This day">
            {tabs.map((it) => (
              <a
                key={it}
                href={dayAddress(puzzle, it)}
                aria-current={it === tab ? "page" : undefined}
              >
                {TAB_NAMES[it]}
              </a>
            ))}
          </nav>
          {puzzle.parts === 2 && (
            <div class="row">
              <span class="quiet">I am on</span>
              <Choice<Part>
                label="The part that I am on"
                options={[
                  [1, "Part 1"],
                  [2, "Part 2"],
                ]}
                value={part}
                onChange={(it) => storedPart.set(String(it))}
              />
            </div>
          )}
        </div>
        <div hidden={tab !== "hints"}>
          <Loaded load={lesson}>
            {(it) => <Learn {...{ puzzle, puzzles, part }} lesson={it} />}
          </Loaded>
        </div>
        {tab === "answers" && <Answers puzzle={puzzle} part={part} />}
        {hasChecked && (
          <div hidden={tab !== "check"}>
            <Loaded load={loadCheck}>{({ Check }) => <Check puzzle={puzzle} part={part} />}</Loaded>
          </div>
        )}
        {tab === "watch" && <Watch puzzle={puzzle} part={part} />}
      </div>
    </>
  );
}

function Neighbour({ puzzle, icon }: { puzzle?: Puzzle; icon: "back" | "forward" }): VNode | null {
  if (!puzzle) return null;
  const label = `${icon === "back" ? "Previous" : "Next"} day: ${nameOf(puzzle)}`;
  return (
    <a class="button round" href={dayAddress(puzzle)} aria-label={label} title={label}>
      <Icon name={icon} />
    </a>
  );
}
