import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Home } from "./calendar/Home";
import { isSameDate, loadCalendar, nameOf, type Puzzle } from "./data";
import { DayPage } from "./day/DayPage";
import { type Route, readRoute } from "./route";
import { useStored } from "./storage";
import { Icon } from "./ui/Icon";
import { Loaded } from "./ui/Loaded";

export function App(): VNode {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const place = route.page === "day" ? nameOf(route.date) : "";
  const lastPlace = useRef(place);
  useLayoutEffect(() => {
    if (lastPlace.current === place) return;
    lastPlace.current = place;
    // As after a real link: the top of the page, for the eye and for the keyboard.
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <>
      <header class="masthead">
        <div class="column">
          <a class="wordmark" href="#/">
            <Icon name="star" />
            Advent
          </a>
          <nav aria-label="Site">
            <a href="#/">Calendar</a>
            <ThemeSwitch />
          </nav>
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <Loaded load={loadCalendar}>{(puzzles) => <Page route={route} puzzles={puzzles} />}</Loaded>
      </main>
      <footer class="colophon">
        <p class="column">
          Everything runs in your browser, and your input and code are sent nowhere. Advent is not
          affiliated with Advent of Code. <a href="licences.txt">Licences</a>
        </p>
      </footer>
    </>
  );
}

function Page({ route, puzzles }: { route: Route; puzzles: Puzzle[] }): VNode {
  const puzzle = puzzles.find((it) => route.page === "day" && isSameDate(it, route.date));
  useEffect(() => {
    document.title = puzzle ? `${nameOf(puzzle)} ${puzzle.title} · Advent` : "Advent";
  }, [puzzle]);

  if (route.page === "calendar") return <Home puzzles={puzzles} technique={route.technique} />;
  if (puzzle) {
    return <DayPage key={nameOf(puzzle)} puzzle={puzzle} puzzles={puzzles} tab={route.tab} />;
  }
  return (
    <section class="column nowhere">
      <h1>There is no such day</h1>
      <p>This address is not one of the calendar's {puzzles.length} days.</p>
      <a class="button primary" href="#/">
        Back to the calendar
      </a>
    </section>
  );
}

function useRoute(): Route {
  const [fragment, setFragment] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return readRoute(fragment);
}

function ThemeSwitch(): VNode {
  const theme = useStored("theme");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme.value ?? "";
  }, [theme.value]);
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (theme.value ?? system) === "dark" ? "light" : "dark";
  return (
    <button type="button" aria-label={`Use the ${other} theme`} onClick={() => theme.set(other)}>
      <Icon name={other === "dark" ? "moon" : "sun"} />
    </button>
  );
}
