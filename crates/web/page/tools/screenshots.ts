// Takes a screenshot of each view, at two widths and in both themes: `npm run screenshots -- DIR`.

import type { Page } from "playwright-core";
import { INPUT, python } from "../tests/solvers";
import { choose, openSite, pasteCode, press } from "./browser";
import { fromCaller } from "./native";

const [folder = "generated/screenshots", only = ""] = process.argv.slice(2);
const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 390, height: 780 } };

/** Each view's address, and the steps that lead to it. */
const VIEWS: Record<string, [string, (page: Page) => Promise<unknown>]> = {
  calendar: ["", (page) => page.locator(".bauble canvas.shown").nth(1).waitFor()],
  search: ["", (page) => page.getByRole("searchbox").fill("co")],
  techniques: ["#/technique/", (page) => page.locator(".chips").waitFor()],
  technique: ["#/technique/dijkstra", (page) => page.locator(".day-list").waitFor()],
  hints: [
    "#/2023/17",
    async (page) => {
      await press(page, "Open hint 1");
    },
  ],
  lesson: [
    "#/2023/17",
    async (page) => {
      for (const name of [
        /hint 1/,
        /hint 2/,
        /^More about/,
        /^How it/,
        /^Traps/,
        /^The solution/,
      ]) {
        await press(page, name);
      }
      await page.locator(".source").waitFor();
    },
  ],
  answer: [
    "#/2023/11/answers",
    async (page) => {
      await choose(page, "Sample");
      await page.getByText(/\d lines/).waitFor();
      await press(page, "Parameters");
      await press(page, "Reveal the answer");
      await page.locator(".revealed").waitFor();
    },
  ],
  error: [
    "#/2023/17/answers",
    async (page) => {
      await page.locator("textarea").fill("1234\n56x8\n9123");
      await press(page, "Reveal the answer");
      await page.locator("mark").waitFor();
    },
  ],
  check: [
    "#/2023/1/check",
    async (page) => {
      await choose(page, "Part 2");
      await page.locator("textarea").fill(INPUT);
      await pasteCode(page, python(false));
      await press(page, "Check both parts");
      await page.locator(".duel").waitFor();
    },
  ],
  watch: [
    "#/2020/24/watch",
    async (page) => {
      await choose(page, "Part 2");
      await page.getByText("Day 0:").waitFor();
      await page.getByRole("slider").fill("60");
      await press(page, "Zoom in");
      await page.getByText("Day 60:").waitFor();
    },
  ],
};

const site = await openSite();
for (const [name, [fragment, steps]] of Object.entries(VIEWS)) {
  if (!name.match(only)) continue;
  const page = await site.browser.newPage({ reducedMotion: "reduce", viewport: SCREENS.desktop });
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => console.log(`${name}: ${message.text()}`));
  await page.goto(site.address + fragment);
  await steps(page);
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.waitForTimeout(400);
      const path = fromCaller(`${folder}/${name}-${screen}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true });
    }
  }
  await page.close();
}
await site.close();
