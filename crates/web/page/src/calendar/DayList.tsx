import type { VNode } from "preact";
import { nameOf, type Puzzle } from "../data";
import { dayAddress } from "../route";

export function DayList({ puzzles }: { puzzles: Puzzle[] }): VNode {
  return (
    <ul class="day-list">
      {puzzles.map((puzzle) => (
        <li key={nameOf(puzzle)}>
          <a href={dayAddress(puzzle)}>
            <span class={`door ${puzzle.year % 2 ? "red" : "green"}`}>{puzzle.day}</span>
            <span>
              <small>{puzzle.year}</small>
              {puzzle.title}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
