// What the tests share: one server and browser, and a fresh profile for each test.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { openSite } from "../tools/browser";

export const site = await openSite();
after(() => site.close());

/** A test that also fails on an uncaught error, or on a request to another host. */
export function visit(name: string, fragment: string, steps: (page: Page) => Promise<void>): void {
  test(name, async () => {
    const context = await site.browser.newContext({ reducedMotion: "reduce" });
    const faults: string[] = [];
    context.setDefaultTimeout(90_000);
    await context.route(
      ({ hostname, protocol }) => protocol.startsWith("http") && hostname !== "127.0.0.1",
      (route) => {
        faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    site.requests.length = 0;
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    try {
      await page.goto(site.address + fragment);
      await steps(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export function see(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text).first().waitFor();
}

export function ownInput(page: Page): Locator {
  return page.getByRole("textbox", { name: "Your puzzle input" });
}

export function hasFetched(pattern: RegExp): boolean {
  return site.requests.some((path) => pattern.test(path));
}
