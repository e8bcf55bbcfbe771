// What `cargo xtask web` has built, for the tools that run in Node.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const GENERATED = fileURLToPath(new URL("../generated", import.meta.url));
export const CRATES = fileURLToPath(new URL("../../..", import.meta.url));

export const moduleBytes = readFileSync(`${GENERATED}/advent.wasm`);
export const module = new WebAssembly.Module(moduleBytes);

/** As in `2023/day07`, for a day's crate and for its inputs. */
export function folderOf({ year, day }: { year: number; day: number }): string {
  return `${year}/day${String(day).padStart(2, "0")}`;
}
