// The calendar: a house for each year, with a window for each day.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle } from "../data";
import { dayAddress } from "../route";
import { dayKey, recall } from "../storage";

/** The top edges of three kinds of gable, from the left eave to the right. */
const GABLES = [
  "M0 80L100 8L200 80",
  "M0 80V62H24V44H48V26H74V8H126V26H152V44H176V62H200V80",
  "M0 80C34 78 50 62 56 42C62 20 78 8 100 8C122 8 138 20 144 42C150 62 166 78 200 80",
];

export function Village({ puzzles }: { puzzles: Puzzle[] }): VNode {
  const years = [...new Set(puzzles.map((it) => it.year))].reverse();
  return (
    <section class="stack" aria-label="Calendar">
      <div class="row spread baseline">
        <h2>Pick a day</h2>
        <p class="quiet">A window is lit where you have left an input or code.</p>
      </div>
      <div class="village">
        {years.map((year) => (
          <House key={year} year={year} days={puzzles.filter((it) => it.year === year)} />
        ))}
        <Firs />
      </div>
    </section>
  );
}

function House({ year, days }: { year: number; days: Puzzle[] }): VNode {
  const [pointed, setPointed] = useState<Puzzle | null>(null);
  // Tab stops once at each house, and the arrows move within it.
  const [stop, setStop] = useState(0);
  const columns = days.length > 12 ? 5 : 4;
  const move = (event: KeyboardEvent, from: number): void => {
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    if (!(event.key in steps) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const windows = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("a");
    windows?.[from + steps[event.key as keyof typeof steps]]?.focus();
  };
  const gable = GABLES[year % GABLES.length];

  return (
    <nav class={`house ${year % 2 ? "red" : "green"}`} aria-label={String(year)}>
      <svg viewBox="0 0 200 80" aria-hidden="true">
        <path class="gable" d={`${gable}V82H0Z`} />
        <path class="snow" d={gable} />
        <text x="100" y="66">
          {year}
        </text>
      </svg>
      <div class="windows" style={{ "--columns": columns }}>
        {days.map((puzzle, index) => (
          <a
            key={puzzle.day}
            class={isVisited(puzzle) ? "lit" : undefined}
            href={dayAddress(puzzle)}
            aria-label={`${year} day ${puzzle.day}: ${puzzle.title}`}
            tabIndex={index === stop ? 0 : -1}
            onKeyDown={(event) => move(event, index)}
            onFocus={() => {
              setStop(index);
              setPointed(puzzle);
            }}
            onBlur={() => setPointed(null)}
            onPointerEnter={() => setPointed(puzzle)}
            onPointerLeave={() => setPointed(null)}
          >
            {puzzle.day}
          </a>
        ))}
      </div>
      <p class="sign" aria-hidden="true">
        {pointed?.title}
      </p>
    </nav>
  );
}

function isVisited(puzzle: Puzzle): boolean {
  return ["input", "python", "javascript"].some((name) => recall(dayKey(puzzle, name)));
}

function Firs(): VNode {
  const fir = "M0-150L34-100H18L50-54H30L66-10H8V0H-8V-10H-66L-30-54H-50L-18-100H-34Z";
  return (
    <div class="house firs" aria-hidden="true">
      <svg viewBox="0 0 200 230" aria-hidden="true">
        <path class="far" d={fir} transform="translate(154 230) scale(.66 .8)" />
        <path d={fir} transform="translate(82 230) scale(1.1 1.3)" />
        <path class="gold" d="M82 10l4 13 13 4-13 4-4 13-4-13-13-4 13-4z" />
        {["72 86", "98 124", "62 146", "88 176", "118 198", "46 200"].map((place, index) => (
          <circle
            key={place}
            class={index % 2 ? "gold" : "berry"}
            r="5"
            transform={`translate(${place})`}
          />
        ))}
      </svg>
      <p class="sign" />
    </div>
  );
}
