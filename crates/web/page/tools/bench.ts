// Times the calendar in WebAssembly beside the native program: `npm run bench -- ADVENT`.
//
// Both get each day's first sample, one straight after the other. A day's time is the median of its
// parse and both parts. To hold the native program to one core, start this under `taskset -c 0`.

import { nameOf, type Puzzle } from "../src/data";
import { Instance } from "../src/engine/module";
import { module } from "./built";
import { fromCaller, runNative, scratchFolder, writeFile } from "./native";

const [FEWEST_RUNS, MOST_RUNS, MILLISECONDS_A_DAY] = [7, 2000, 300];
const SLOWEST_SHOWN = 10;

const [advent] = process.argv.slice(2).map(fromCaller);
if (!advent) throw new Error("Name the native `advent` program, built for release.");

const instance = new Instance(module);
const scratch = scratchFolder();

interface Timing {
  name: string;
  /** In microseconds. */
  native: number;
  wasm: number;
  /** The first run, which a player gets: the engine has not optimised the day yet. */
  first: number;
}

function time(puzzle: Puzzle, advent: string): Timing {
  const date = { year: puzzle.year, day: puzzle.day };
  const input = instance.ask("sample", { date, seed: 1, small: false }).value ?? "";
  const job = { date, input, params: [] };
  const runs: number[] = [];
  const end = performance.now() + MILLISECONDS_A_DAY;
  while (runs.length < FEWEST_RUNS || (runs.length < MOST_RUNS && performance.now() < end)) {
    const solved = instance.ask("solve", { job, parts: puzzle.parts === 2 ? [1, 2] : [1] }).value;
    if (solved.some((it) => it.answer === null)) throw new Error(`${nameOf(puzzle)} has no answer`);
    runs.push(solved.reduce((sum, it) => sum + it.micros, 0));
  }

  const file = `${scratch}/input.txt`;
  writeFile(file, input);
  const [native] = runNative([
    advent,
    "bench",
    `${date.year}`,
    `${date.day}`,
    "--shipped",
    "-i",
    file,
  ]);
  if (!native || native.error) throw new Error(`${nameOf(puzzle)} natively: ${native?.error}`);
  const wasm = runs.toSorted((a, b) => a - b)[runs.length >> 1] ?? 0;
  return { name: nameOf(puzzle), native: native.micros.total, wasm, first: runs[0] ?? 0 };
}

function printRow(name: string, timings: Timing[]): void {
  const total = (key: "native" | "wasm" | "first"): number =>
    timings.reduce((sum, it) => sum + it[key], 0) / 1000;
  const times = [total("native"), total("wasm")].map((it) => it.toFixed(1));
  const ratio = (total("wasm") / total("native")).toFixed(2);
  console.log(`| ${[name, ...times, ratio, total("first").toFixed(1)].join(" | ")} |`);
}

const { days } = instance.ask("catalogue", {}).value;
const timings = days.map((day) => time(day, advent));

console.log(
  "| Days | Native, ms | WebAssembly, ms | Ratio | First run, ms |\n|---|--:|--:|--:|--:|",
);
for (const year of new Set(days.map((it) => String(it.year)))) {
  printRow(
    year,
    timings.filter((it) => it.name.startsWith(year)),
  );
}
printRow(`All ${days.length}`, timings);
for (const day of timings.toSorted((a, b) => b.wasm - a.wasm).slice(0, SLOWEST_SHOWN)) {
  printRow(day.name, [day]);
}
