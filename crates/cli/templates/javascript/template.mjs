// https://adventofcode.com/{{year}}/day/{{day}}
import { readFileSync } from "node:fs";

/** @param {string[]} lines @returns {number | bigint | string | null} */
function part1(lines) {
  return null;
}
{{if_part2}}
/** @param {string[]} lines @returns {number | bigint | string | null} */
function part2(lines) {
  return null;
}
{{end}}
const lines = readFileSync(0, "utf8").replace(/\n$/, "").split("\n");
console.log(`Part 1: ${part1([...lines]) ?? "unsolved"}`);{{if_part2}}
console.log(`Part 2: ${part2([...lines]) ?? "unsolved"}`);{{end}}
