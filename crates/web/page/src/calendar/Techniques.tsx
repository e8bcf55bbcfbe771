import type { VNode } from "preact";
import { isSameDate, type Puzzle, type Technique } from "../data";
import { techniqueAddress } from "../route";
import { Prose } from "../ui/Prose";
import { DayList } from "./DayList";
import { wordsOf } from "./search";

interface Props {
  all: Technique[];
  query: string;
  anchor: string;
  puzzles: Puzzle[];
}

/** The techniques that match a query, or the chosen one with its days. */
export function Techniques({ all, query, anchor, puzzles }: Props): VNode {
  const chosen = all.find((it) => it.anchor === anchor);
  if (chosen) {
    const days = chosen.days.flatMap((date) => puzzles.filter((it) => isSameDate(it, date)));
    return (
      <section class="stack technique" aria-label="Technique">
        <a href={techniqueAddress("")}>All techniques</a>
        <h2>{chosen.name}</h2>
        <Prose of={chosen.about} />
        <Prose of={chosen.libraries} />
        <h3>Days that use it, from the easiest</h3>
        <DayList puzzles={days} />
      </section>
    );
  }

  const mentioning = (text: (technique: Technique) => string): Technique[] =>
    all.filter((it) => wordsOf(query).every((word) => text(it).toLowerCase().includes(word)));
  const named = mentioning((it) => it.name);
  const found = named.length ? named : mentioning((it) => it.about.html + it.libraries.html);
  return (
    <section class="stack" aria-label="Techniques">
      <h2 aria-live="polite">{found.length ? "Techniques" : "No technique has that name"}</h2>
      <p class="quiet">
        Choosing one lists the days that use it, which is a hint for each of them.
      </p>
      <ul class="chips">
        {found.map(({ name, anchor }) => (
          <li key={anchor}>
            <a href={techniqueAddress(anchor)}>{name}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}
