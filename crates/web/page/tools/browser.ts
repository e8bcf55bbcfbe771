// The built page, served on loopback under a sub-path, and a Chromium to visit it with.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import sirv from "sirv";
import { GENERATED } from "./built";

const SUB_PATH = "/some/where";

export interface Site {
  browser: Browser;
  /** The page's address, with a final slash. */
  address: string;
  /** The path of each request that the server has had. */
  requests: string[];
  close: () => Promise<void>;
}

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

export async function openSite(): Promise<Site> {
  const files = sirv(process.env.ADVENT_PAGE ?? `${GENERATED}/site`);
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    requests.push(path);
    if (!path.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = path.slice(SUB_PATH.length);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
  const close = async (): Promise<void> => {
    await browser.close();
    server.close();
  };
  return { browser, address, requests, close };
}

export function press(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name }).click();
}

export function choose(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name, exact: true }).check();
}

/** Replaces the editor's text, as pasting does. */
export async function pasteCode(page: Page, code: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your solver" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}
