// Inputs, answers and pictures.

import assert from "node:assert/strict";
import { choose, press } from "../tools/browser";
import { INPUT } from "./solvers";
import { hasFetched, ownInput, see, visit } from "./visit";

visit(
  "without the module the calendar shows, and solving says why not",
  "#/2023/1",
  async (page) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.getByRole("link", { name: "Calendar" }).click();
    await page.getByRole("link", { name: /^2023 day 1:/ }).click();
    await page.getByRole("link", { name: "Answer" }).click();
    await ownInput(page).fill(INPUT);
    await press(page, "Reveal the answer");
    await see(page, "could not be loaded");
    await page.unroute("**/*.wasm");
    await press(page, "Reveal the answer");
    await see(page, "188");
  },
);

visit("an answer is checked unseen, or revealed", "#/2023/1/answers", async (page) => {
  const guess = page.getByRole("textbox", { name: "Your answer" });
  await ownInput(page).fill(INPUT);
  await guess.fill("<b>187</b>");
  await press(page, "Check");
  await see(page, "<b>187</b> is not the answer");
  assert.doesNotMatch(await page.locator("main").innerHTML(), /188|167/);
  await guess.fill(" 188 ");
  await guess.press("Enter");
  await see(page, "188 is right");
  await choose(page, "Part 2");
  await press(page, "Reveal the answer");
  await see(page, /^167$/);
  await see(page, /Solved in .*ms/);

  await choose(page, "Sample");
  await page.getByText(/^167$/).waitFor({ state: "detached" });
  await see(page, /\d lines/);
  await press(page, "Reveal the answer");
  await see(page, /^\d{4,}$/);
  await choose(page, "Mine");
  assert.equal(await ownInput(page).inputValue(), INPUT);
});

visit("a dropped file is read however it was saved", "#/2023/1/answers", async (page) => {
  const bytes = [...Buffer.from(`\ufeff${INPUT.replaceAll("\n", "\r\n")}\r\n`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "input.txt"));
    return transfer;
  }, bytes);
  await ownInput(page).dispatchEvent("drop", { dataTransfer });
  await see(page, "4 lines");
  await press(page, "Reveal the answer");
  await see(page, /^188$/);

  const huge = { name: "film.mp4", mimeType: "video/mp4", buffer: Buffer.alloc(17 << 20) };
  await page.getByLabel("Open a file").setInputFiles(huge);
  await see(page, "over the limit of 16 MiB");
  assert.equal(await ownInput(page).inputValue(), `${INPUT}\n`);
});

visit("an error shows its line and column", "#/2023/17/answers", async (page) => {
  await ownInput(page).fill("\n123\n4<6\n789");
  await press(page, "Reveal the answer");
  await see(page, "Line 3, column 2");
  assert.equal(await page.locator("mark").innerText(), "<");
  await press(page, "Show it in the input");
  assert.equal(await ownInput(page).evaluate((it: HTMLTextAreaElement) => it.selectionStart), 6);
});

visit("a parameter changes the answer", "#/2023/11/answers", async (page) => {
  await choose(page, "Part 2");
  await ownInput(page).fill("#..\n...\n..#");
  await press(page, "Parameters");
  const param = page.locator(".param input");
  await param.fill("10");
  await press(page, "Reveal the answer");
  await see(page, /^22$/);
  await param.fill("lots");
  await press(page, "Reveal the answer");
  await see(page, "cannot be");
});

visit("a picture plays, steps, seeks and zooms", "#/2020/24/watch", async (page) => {
  const showing = (frame: number): Promise<void> =>
    page.locator(`canvas[data-frame="${frame}"]`).waitFor();
  const pixels = (): Promise<string> =>
    page.locator("canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL());
  await choose(page, "Part 2");
  await see(page, /^Day 0: \d+ green tiles/);
  const first = await pixels();
  await press(page, "Step forward");
  await showing(1);
  assert.ok((await pixels()) !== first);
  await press(page, "Step back");
  await showing(0);
  assert.ok((await pixels()) === first);

  await page.getByRole("slider").fill("90");
  await see(page, /^Day 90:/);
  await press(page, "Faster");
  await see(page, "2×");
  await press(page, "Play");
  await showing(100);
  await press(page, "Zoom in");
  const fitted = await pixels();
  await press(page, "Zoom in");
  await page.waitForFunction((it) => document.querySelector("canvas")?.toDataURL() !== it, fitted);
});

visit(
  "a picture of the player's input keeps its count to itself",
  "#/2020/24/watch",
  async (page) => {
    await choose(page, "Mine");
    await ownInput(page).fill("e\nw\nnw");
    await press(page, "Play it");
    await page.locator("canvas[data-frame]").waitFor();
    assert.doesNotMatch(await page.locator(".player").innerText(), /green tile/);
    await page.getByLabel("Show the counts").check();
    await see(page, "1 green tile");
  },
);

visit("the front page draws its two pictures", "", async (page) => {
  await page.locator(".bauble canvas.shown").nth(1).waitFor();
  assert.ok(!hasFetched(/pyodide/));
});
