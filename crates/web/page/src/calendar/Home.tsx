import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { loadTechniques, type Puzzle } from "../data";
import { dayAddress, techniqueAddress } from "../route";
import { Choice } from "../ui/Choice";
import { counted } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { Baubles } from "./Baubles";
import { DayList } from "./DayList";
import { matching } from "./search";
import { Techniques } from "./Techniques";
import { Village } from "./Village";

interface Props {
  puzzles: Puzzle[];
  /** The chosen technique's anchor, "" for none yet, or null in a search by title. */
  technique: string | null;
}

export function Home({ puzzles, technique }: Props): VNode {
  const [query, setQuery] = useState("");
  const byTitle = technique === null;
  const found = byTitle && query.trim() ? matching(puzzles, query) : null;

  const searchBy = useCallback((isTitle: boolean): void => {
    location.hash = isTitle ? "#/" : techniqueAddress("");
  }, []);
  const type = (text: string): void => {
    setQuery(text);
    if (technique) location.replace(techniqueAddress(""));
  };
  const openFirst = (event: Event): void => {
    event.preventDefault();
    if (found?.[0]) location.hash = dayAddress(found[0]);
  };

  return (
    <>
      <section class="hero">
        <div class="column">
          <div class="pitch">
            <h1>
              Stuck? Open <em>one door</em> at a time.
            </h1>
            <p>
              Hints that spoil no more than you ask, a tiny input that shows your bug, and a
              solution to learn from, for {puzzles.length} days of Advent of Code.
            </p>
            <form class="search" onSubmit={openFirst}>
              <label>
                <Icon name="search" />
                <input
                  type="search"
                  aria-label={byTitle ? "Search by title or date" : "Search the techniques"}
                  placeholder={byTitle ? "A title, or 2023 17" : "Such as Dijkstra"}
                  value={query}
                  onInput={(event) => type(event.currentTarget.value)}
                />
              </label>
              <Choice
                label="Search by"
                options={[
                  [true, "Title"],
                  [false, "Technique"],
                ]}
                value={byTitle}
                onChange={searchBy}
              />
            </form>
          </div>
          <Baubles puzzles={puzzles} />
        </div>
      </section>

      <div class="column stack loose below-hero">
        {found && (
          <section class="stack" aria-label="Search results">
            <h2 aria-live="polite">
              {found.length ? counted(found.length, "day") : "No day has that title"}
            </h2>
            <DayList puzzles={found} />
            {found.length === 0 && (
              <p>
                If that is a way of solving, <a href={techniqueAddress("")}>search by technique</a>.
              </p>
            )}
          </section>
        )}
        {technique !== null && (
          <Loaded load={loadTechniques}>
            {(all) => <Techniques all={all} query={query} anchor={technique} puzzles={puzzles} />}
          </Loaded>
        )}
        <Village puzzles={puzzles} />
      </div>
    </>
  );
}
