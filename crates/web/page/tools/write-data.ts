// Writes the calendar, the techniques, and each day's lesson and source as static files.
// The module reads them, so they come from the same reader as the `hint` command's.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import {
  type Hint,
  type Lesson,
  nameOf,
  type Puzzle,
  type SourceFile,
  type Technique,
} from "../src/data";
import { Instance } from "../src/engine/module";
import type { RawHint, RawLesson } from "../src/engine/protocol";
import { CRATES, folderOf, GENERATED, module } from "./built";
import { blocks, inline, rust } from "./markup";

const FOLDER = `${GENERATED}/public/days`;
/** These are about the day's crate, and not about solving its puzzle. */
const NOT_THE_SOLUTION = /(^|\/)(tests?|sample|show)(\.rs$|\/)/;

function write(name: string, data: unknown): void {
  const file = `${FOLDER}/${name}.json`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(data));
}

function lessonOf({ hints, explanation, traps }: RawLesson, techniques: Technique[]): Lesson {
  const hint = ({ text, technique }: RawHint): Hint => ({
    text: blocks(text),
    technique: techniques.find((it) => it.name === technique) ?? null,
  });
  return {
    hints: [hints[0].map(hint), hints[1].map(hint)],
    explanation: blocks(explanation),
    traps: traps.map((trap) => ({ ...trap, about: inline(trap.about), note: blocks(trap.note) })),
  };
}

function sourceOf(puzzle: Puzzle): SourceFile[] {
  const folder = `${CRATES}/${folderOf(puzzle)}/src`;
  const others = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => name.endsWith(".rs") && name !== "lib.rs" && !NOT_THE_SOLUTION.test(name));
  return ["lib.rs", ...others.sort()].map((name) => ({
    name,
    code: rust(readFileSync(`${folder}/${name}`, "utf8").trimEnd()),
  }));
}

const catalogue = new Instance(module).ask("catalogue", {}).value;
const techniques: Technique[] = catalogue.techniques.map((technique) => ({
  ...technique,
  about: blocks(technique.about),
  libraries: blocks(`**Libraries.** ${technique.libraries}`),
  days: technique.days.map(([year, day]) => ({ year, day })),
}));

rmSync(FOLDER, { recursive: true, force: true });
write("techniques", techniques);
write(
  "calendar",
  catalogue.days.map(({ lesson: _, ...puzzle }): Puzzle => puzzle),
);
for (const day of catalogue.days) {
  write(nameOf(day), day.lesson && lessonOf(day.lesson, techniques));
  write(`${nameOf(day)}-source`, sourceOf(day));
}
