// Makes the module that Rust linked a fifth smaller to download, without changing any function.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const module = binaryen.readBinary(readFileSync("generated/linked.wasm"));
// Each day has its own copy of the generic code that it uses. Equal copies go, and similar ones
// end up side by side, where gzip sees them. The names are then left out.
module.runPasses(["duplicate-function-elimination", "reorder-functions-by-name"]);
writeFileSync("generated/advent.wasm", module.emitBinary());
