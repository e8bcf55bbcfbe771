// "Check my solver", and the sandbox that it runs in.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { choose, pasteCode, press } from "../tools/browser";
import { INPUT, JAVASCRIPT_VALUE, python } from "./solvers";
import { hasFetched, ownInput, see, site, visit } from "./visit";

const ADDRESS = "#/2023/1/check";

/** Presses a button, and gives the text of what comes of it. */
async function result(page: Page, button: string): Promise<string> {
  await press(page, button);
  const region = page.getByRole("region", { name: "Result" });
  await region.getByRole("heading").waitFor();
  return region.innerText();
}

async function run(page: Page, code: string): Promise<string> {
  await pasteCode(page, code);
  return result(page, "Just run it");
}

visit("a Python solver goes from wrong to right", ADDRESS, async (page) => {
  await choose(page, "Part 2");
  await ownInput(page).fill(INPUT);
  await pasteCode(page, python(false));
  assert.ok(!hasFetched(/pyodide/));
  const wrong = await result(page, "Check both parts");
  assert.match(wrong, /Part 1: right on your input[\s\S]*Part 2: wrong on your input/);
  assert.match(wrong, /fails on this input, in which[\s\S]*Yours\s+\d+\s+Right\s+\d+/);
  assert.doesNotMatch(wrong, /\b167\b(?!\.)/);

  await pasteCode(page, python(true));
  await page.reload();
  assert.equal(await ownInput(page).inputValue(), INPUT);
  assert.match(await result(page, "Check both parts"), /Part 2: right on your input, and agrees/);
  assert.match(await result(page, "Try those too"), /Part 2: right on your input, and agrees/);
});

visit(
  "Python reads its input in the usual ways, and says where it fails",
  ADDRESS,
  async (page) => {
    await ownInput(page).fill(INPUT);
    for (const script of [
      "print(input())",
      "print(open(0).readline())",
      "import fileinput\nprint(next(fileinput.input()))",
      "from pathlib import Path\nprint((Path(__file__).parent / 'a' / 'b').read_text())",
    ]) {
      assert.match(await run(page, script), /1elf2/, script);
    }
    assert.match(
      await run(page, "import sys\nint(sys.stdin.readline())"),
      /line 2[\s\S]*ValueError/,
    );
    const deep = "import functools\n@functools.cache\ndef f(n): return n and 1 + f(n - 1)";
    const allowed = "import sys\nsys.setrecursionlimit(99999)";
    assert.match(await run(page, `${allowed}\n${deep}\nprint(f(20000))`), /^20000$/m);
    assert.match(await run(page, "import numpy"), /no module `numpy`/);
  },
);

visit(
  "JavaScript reads its input in Node's usual ways, and says where it fails",
  ADDRESS,
  async (page) => {
    await choose(page, "JavaScript");
    await ownInput(page).fill(INPUT);
    const total =
      'console.log("total", text.trim().split("\\n").reduce((n, it) => n + value(it), 0))';
    for (const script of [
      `const text = require("fs").readFileSync(0).toString(); ${total}`,
      `import { readFile } from "node:fs/promises";\nconst text = await readFile(new URL("in", import.meta.url), "utf8"); ${total}`,
      `let text = ""; process.stdin.on("data", (it) => text += it).on("end", () => { ${total}; process.exit(0) })`,
      `let text = ""; require("readline").createInterface({}).on("line", (it) => text += it + "\\n").on("close", () => ${total})`,
    ]) {
      assert.match(await run(page, JAVASCRIPT_VALUE + script), /total 188/, script);
    }
    assert.match(await result(page, "Check part 1"), /Part 1: right on your input, and agrees/);
    assert.match(await run(page, "\nnull.x"), /Line 2[\s\S]*TypeError/);
    assert.match(await run(page, "\n\nlet = = 1"), /Line 3[\s\S]*SyntaxError/);
    assert.match(await run(page, "(async () => { throw Error('late') })()"), /Error: late/);
  },
);

visit("an endless loop is stopped, and the page goes on", ADDRESS, async (page) => {
  await choose(page, "JavaScript");
  await pasteCode(page, "for (;;) {}");
  await press(page, "Check part 1");
  await see(page, "Trying sample 1");
  await press(page, "Stop");
  await see(page, "Stopped.");
  await choose(page, "3 s");
  const stuck = await run(page, 'for (let n = 0; ; n++) console.log("at", n)');
  assert.match(stuck, /at \d+[\s\S]*stopped at the time limit/);
  await choose(page, "30 s");
  assert.match(await run(page, "const f = () => f() + 1; f()"), /RangeError/);
  assert.match(await run(page, "console.log(6 * 7)"), /^42$/m);
  assert.equal(await page.locator("iframe").count(), 1);
});

visit("pasted code reaches neither the page, its storage nor its server", ADDRESS, async (page) => {
  await choose(page, "JavaScript");
  const output = await run(
    page,
    `const attempts = {
      page: () => document.title,
      storage: () => localStorage.length,
      database: () => indexedDB.open("x"),
      fetch: () => fetch("${site.address}leak", { mode: "no-cors" }),
      script: () => import("${site.address}leak"),
    };
    for (const [name, attempt] of Object.entries(attempts)) {
      try { await attempt(); console.log(name, "reached") } catch { console.log(name, "refused") }
    }
    console.log("<img src=leak>");`,
  );
  assert.equal(output.match(/refused/g)?.length, 5, output);
  assert.match(output, /<img src=leak>/);
  assert.ok(!hasFetched(/leak/));
});

visit("a slow part 2 is called slow, and keeps its part 1", ADDRESS, async (page) => {
  await choose(page, "JavaScript");
  await choose(page, "Part 2");
  await choose(page, "3 s");
  await ownInput(page).fill(INPUT.repeat(100));
  await pasteCode(
    page,
    `${JAVASCRIPT_VALUE}
    const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
    const total = (lines) => lines.reduce((sum, line) => sum + value(line), 0);
    console.log("Part 1:", total(lines));
    while (lines.length > 99);
    const words = "one two three four five six seven eight nine".split(" ");
    const spelt = (line) => words.reduce((it, word, n) => it.replaceAll(word, word + (n + 1) + word), line);
    console.log("Part 2:", total(lines.map(spelt)));`,
  );
  const report = await result(page, "Check both parts");
  assert.match(report, /Part 1: right on your input[\s\S]*Part 2: right on small inputs, too slow/);
  await page.getByRole("link", { name: "Take a hint" }).click();
  await see(page, "Hints for part 2");
});
