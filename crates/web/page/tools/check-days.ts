// Holds every day in the module to the native program, and the module to its size:
// `npm run check-days -- ADVENT [INPUTS...]`.
//
// The module solves its own samples and each trap, and the native `verify` must agree. Each further
// folder has inputs with stored answers, which the module must give.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { nameOf, type Part, type Puzzle } from "../src/data";
import { Instance } from "../src/engine/module";
import type { Job, Kind, RawLesson, Requests } from "../src/engine/protocol";
import { folderOf, module, moduleBytes } from "./built";
import { fromCaller, runNative, scratchFolder, writeFile } from "./native";

const MOST_GZIPPED_BYTES = 3_000_000;
const SAMPLE_SEEDS = [1, 2];
const SMALL_SEEDS = [1, 2, 3, 4, 5];

const [advent, ...folders] = process.argv.slice(2).map(fromCaller);
if (!advent) throw new Error("Name the native `advent` program.");

let instance = new Instance(module);
const faults: string[] = [];
const scratch = scratchFolder();
const counts = { generated: 0, stored: 0, pictures: 0 };

function ask<K extends Kind>(kind: K, fields: Requests[K][0]): Requests[K][1] {
  return instance.ask(kind, fields).value;
}

function attempt(name: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    faults.push(`${name}: ${(error as Error).message}`);
    instance = new Instance(module);
  }
}

/** Each part's answer, or "" for one that fails or is not asked. */
function answers(job: Job, parts: Part[]): string[] {
  const solved = ask("solve", { job, parts });
  return [1, 2].map((part) => solved.find((it) => it.part === part)?.answer ?? "");
}

function checkGenerated(day: Puzzle, date: Job["date"], small: boolean, seed: number): void {
  const input = ask("sample", { date, seed, small }) ?? "";
  const given = answers({ date, input, params: [] }, day.parts === 2 ? [1, 2] : [1]);
  if (given.slice(0, day.parts).includes("")) throw new Error("a part has no answer");
  const file = `${scratch}/${folderOf(day)}/${small ? "small" : "sample"}${seed}`;
  writeFile(`${file}.txt`, input);
  writeFile(`${file}.answers`, given.join("\n"));
  counts.generated++;
}

function checkStored(
  date: Job["date"],
  input: string,
  stored: (string | null | undefined)[],
): void {
  const parts = ([1, 2] as const).filter((part) => stored[part - 1]);
  const given = answers({ date, input, params: [] }, parts);
  const wrong = parts.find((part) => given[part - 1] !== stored[part - 1]);
  if (wrong)
    throw new Error(`part ${wrong} gives "${given[wrong - 1]}", not "${stored[wrong - 1]}"`);
  counts.stored++;
}

function checkPicture(date: Job["date"], part: Part): void {
  const input = ask("sample", { date, seed: 1, small: false }) ?? "";
  const { frames } = ask("show", { job: { date, input, params: [] }, part });
  const aim = { frame: frames - 1, stride: 1, zoom: 0 };
  const { pixels } = instance.ask("frame", { ...aim, window: [600, 600], centre: [0.5, 0.5] });
  if (!pixels.some(Boolean)) throw new Error("its last frame is empty");
  counts.pictures++;
}

function checkDay(day: Puzzle & { lesson: RawLesson | null }): void {
  const [name, date] = [nameOf(day), { year: day.year, day: day.day }];
  for (const seed of SAMPLE_SEEDS) {
    attempt(`${name} sample ${seed}`, () => checkGenerated(day, date, false, seed));
  }
  for (const seed of day.hasSmall ? SMALL_SEEDS : []) {
    attempt(`${name} small sample ${seed}`, () => checkGenerated(day, date, true, seed));
  }
  for (const trap of day.lesson?.traps ?? []) {
    attempt(`${name} trap "${trap.about}"`, () => checkStored(date, trap.input, trap.answers));
  }
  for (const part of day.hasPicture ? ([1, 2] as const).slice(0, day.parts) : []) {
    attempt(`${name} picture of part ${part}`, () => checkPicture(date, part));
  }
  for (const folder of folders.map((it) => `${it}/${folderOf(day)}`).filter(existsSync)) {
    for (const file of readdirSync(folder).filter((it) => it.endsWith(".answers"))) {
      const path = (extension: string): string =>
        `${folder}/${file.replace(/answers$/, extension)}`;
      if (existsSync(path("params"))) continue;
      const stored = readFileSync(path("answers"), "utf8").split(/\r?\n/);
      attempt(path("txt"), () => checkStored(date, readFileSync(path("txt"), "utf8"), stored));
    }
  }
}

const { days } = ask("catalogue", {});
days.forEach(checkDay);

const verified = runNative([advent, "verify", "--shipped", "--inputs", scratch]);
for (const run of verified) {
  if (run.error) faults.push(`${nameOf(run)} natively, on ${run.source}: ${run.error}`);
}
if (verified.length !== counts.generated) {
  faults.push(`the native program verified ${verified.length} of ${counts.generated} inputs`);
}
const gzipped = gzipSync(moduleBytes).length;
if (gzipped > MOST_GZIPPED_BYTES)
  faults.push(`the module is over ${MOST_GZIPPED_BYTES} bytes gzipped`);

console.log(
  `${days.length} days: ${counts.generated} generated inputs, ${counts.stored} with stored answers, ` +
    `${counts.pictures} pictures. The module has ${moduleBytes.length} bytes, ${gzipped} gzipped.`,
);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
