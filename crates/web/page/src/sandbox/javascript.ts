// Runs a script that was written for Node, again and again.

import { transform } from "sucrase";
import { Exit, nodeGlobals } from "./node";
import type { Runtime } from "./protocol";

const SCRIPT = "solver.js";
const IS_MODULE = /^\s*(import\s*[\w{*"']|export\s)/m;
// biome-ignore lint/security/noGlobalEval: running the player's code is this sandbox's job.
const evaluate: (source: string) => unknown = globalThis.eval;

export function startJavaScript(): Runtime {
  const ownGlobals = new Set(Object.getOwnPropertyNames(globalThis));
  return async (code, input, print) => {
    const node = nodeGlobals(input, print);
    try {
      await new Promise<void>((resolve, reject) => {
        self.onunhandledrejection = (event) => {
          event.preventDefault();
          reject(event.reason);
        };
        const main = compile(code, Object.keys(node.globals));
        Promise.all([main(...Object.values(node.globals)), node.finish()]).then(
          () => resolve(),
          reject,
        );
      });
      return null;
    } catch (error) {
      if (!(error instanceof Exit)) return describe(error, code);
      return error.status ? `The script ended with status ${error.status}` : null;
    } finally {
      // A variable that the script never declared must not reach its next run.
      for (const name of Object.getOwnPropertyNames(globalThis)) {
        if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
      }
    }
  };
}

function compile(code: string, names: string[]): (...values: unknown[]) => Promise<void> {
  const script = code.replace(/^#!.*/, "").replace(/\bimport\.meta\b/g, "__importMeta");
  const plain = (): string =>
    transform(script, { transforms: ["imports"], disableESTransforms: true }).code;
  const body = IS_MODULE.test(script) ? plain() : script;
  try {
    // Two functions, so that the script may declare a `process` of its own. Its lines keep their numbers.
    const wrapped = `(${names}) => (async function () {${body}\n})()\n//# sourceURL=${SCRIPT}`;
    return evaluate(wrapped) as () => Promise<void>;
  } catch (error) {
    // The browser's syntax errors have no place, and Sucrase's do.
    plain();
    throw error;
  }
}

function describe(error: unknown, code: string): string {
  if (!(error instanceof Error)) return `The script threw ${String(error)}`;
  const parsedLine = (error as { loc?: { line: number } }).loc?.line;
  const line = parsedLine ?? Number(error.stack?.match(/solver\.js:(\d+)/)?.[1]);
  const place = line ? `  Line ${line}\n    ${code.split("\n")[line - 1]?.trim() ?? ""}\n` : "";
  return `${place}${error.name}: ${error.message}`;
}
