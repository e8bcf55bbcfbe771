// The calendar and the lessons, by pointer, by keyboard and on a phone.

import assert from "node:assert/strict";
import type { Html, Lesson } from "../src/data";
import { choose, press } from "../tools/browser";
import { hasFetched, see, site, visit } from "./visit";

visit("the calendar finds a day by title, date or technique", "", async (page) => {
  const search = page.getByRole("searchbox");
  const found = page.getByRole("region", { name: "Search results" }).getByRole("link");
  await search.fill("clumsy CRU");
  assert.match(await found.innerText(), /Clumsy Crucible/);
  await search.fill("dijkstra");
  await see(page, "No day has that title");
  assert.ok(!hasFetched(/techniques/));

  await choose(page, "Technique");
  await page.getByRole("link", { name: "Dijkstra", exact: true }).click();
  await page.getByRole("region", { name: "Technique" }).getByText("Clumsy Crucible").waitFor();

  await choose(page, "Title");
  await search.fill("2023/17");
  await search.press("Enter");
  await page.getByRole("heading", { name: "Clumsy Crucible" }).waitFor();
  assert.equal(page.url(), `${site.address}#/2023/17`);
  await page.goto(`${site.address}#/1999/1`);
  await see(page, "There is no such day");
});

visit("a day spoils nothing until it is asked, and needs no solver", "#/2023/17", async (page) => {
  const lesson: Lesson = await (await fetch(`${site.address}days/2023/17.json`)).json();
  const start = ({ html }: Html): string => html.replace(/<[^>]*>/g, "").slice(0, 30);
  const hints = lesson.hints.flat().map((it) => it.text);
  const secrets = [...hints, lesson.explanation, ...lesson.traps.slice(0, 1).map((it) => it.about)];
  const shown = async (): Promise<number[]> => {
    const text = (await page.locator("body").textContent()) ?? "";
    return secrets.flatMap((secret, index) => (text.includes(start(secret)) ? [index] : []));
  };

  await see(page, "Open hint 1");
  assert.deepEqual(await shown(), []);
  assert.doesNotMatch(await page.content(), /Dijkstra/);
  await press(page, "Open hint 1");
  assert.deepEqual(await shown(), [0]);
  await press(page, "Open hint 2");
  assert.deepEqual(await shown(), [0, 1]);
  await choose(page, "Part 2");
  assert.deepEqual(await shown(), []);
  await press(page, "Open hint 1");
  await press(page, /^How it works/);
  await press(page, /^Traps/);
  assert.deepEqual(await shown(), [3, 6, 7]);

  assert.ok(!hasFetched(/source/));
  await press(page, /^The solution/);
  await page.locator(".source .tok-keyword").first().waitFor();
  assert.ok(!hasFetched(/\.wasm$/));
  await page.reload();
  await see(page, "Open hint 1");
  assert.deepEqual(await shown(), []);
});

visit("the keyboard alone gets from the calendar to a hint", "", async (page) => {
  const focused = (): Promise<string> =>
    page.evaluate(
      () => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? "",
    );
  const tabTo = async (pattern: RegExp): Promise<void> => {
    for (let presses = 0; !pattern.test(await focused()); presses++) {
      assert.ok(presses < 20, `${pattern} is too far away`);
      await page.keyboard.press("Tab");
    }
  };
  await see(page, "Pick a day");
  await tabTo(/^2023 day 1:/);
  await page.keyboard.press("ArrowRight");
  assert.match(await focused(), /^2023 day [2-9]:/);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await see(page, "Open hint 1");
  await tabTo(/^Open hint 1$/);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "Open hint 2");
});

visit("the theme is kept", "#/2023/1", async (page) => {
  const background = (): Promise<string> =>
    page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await press(page, "Use the dark theme");
  await page.reload();
  await page.getByRole("button", { name: "Use the light theme" }).waitFor();
  assert.notEqual(await background(), light);
});

visit("each view fits a phone", "", async (page) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [fragment, text] of [
    ["#/", "Pick a day"],
    ["#/2023/17/answers", "Reveal the answer"],
    ["#/2023/17/check", "Just run it"],
    ["#/2021/11/watch", "Speed"],
    ["#/2023/17", "Open hint 1"],
  ] as const) {
    await page.goto(site.address + fragment);
    await see(page, text);
    for (const fold of await page.locator(".fold.card > button:visible").all()) await fold.click();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, fragment);
  }
});
