// The native `advent`, and folders of inputs in the form that it reads.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { PuzzleDate } from "../src/data";

/** A line of `--json`. */
export interface NativeRun extends PuzzleDate {
  source: string;
  part1: string | null;
  part2: string | null;
  error: string | null;
  micros: { total: number };
}

/** npm runs a script in its package's folder, and a path is meant from where it was typed. */
export function fromCaller(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

/** Runs a command that prints one JSON object a line. A day that fails is in its `error`. */
export function runNative([program = "", ...rest]: string[]): NativeRun[] {
  const ran = spawnSync(program, [...rest, "--json"], { encoding: "utf8", maxBuffer: 1 << 26 });
  if (ran.error || !ran.stdout) throw new Error(`${program} failed: ${ran.error ?? ran.stderr}`);
  return ran.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder that is removed when this program ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "advent-page-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
