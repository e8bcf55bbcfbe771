// As much of Node as a puzzle's solver usually touches. Every file that it reads is the input.

import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** Thrown by `process.exit`. */
export class Exit {
  constructor(readonly status: number) {}
}

type Callback = (...values: unknown[]) => void;

export interface Node {
  globals: Record<string, unknown>;
  /** Runs what the script has left for later, until nothing is left. */
  finish: () => Promise<void>;
}

const ignore = (): void => {};

/** Lets every promise that can settle do so. A timer would take 4 ms each time. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

function inspect(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const plain = (_: string, it: unknown): unknown =>
    typeof it === "bigint" ? String(it) : it instanceof Map || it instanceof Set ? [...it] : it;
  try {
    return JSON.stringify(value, plain);
  } catch {
    return "[circular]";
  }
}

function format(first: unknown = "", ...rest: unknown[]): string {
  const fill = (mark: string): string => (rest.length ? inspect(rest.shift()) : mark);
  const start = typeof first === "string" ? first.replace(/%[sdifoO]/g, fill) : inspect(first);
  return [start, ...rest.map(inspect)].join(" ");
}

function createHash(name: string): object {
  if (name.toLowerCase() !== "md5") throw new Error("The page has only the hash `md5`");
  const state = md5.create();
  const hash = {
    update: (data: string | Uint8Array): object => {
      state.update(typeof data === "string" ? new TextEncoder().encode(data) : data);
      return hash;
    },
    digest: (form?: string): unknown => (form ? bytesToHex(state.digest()) : state.digest()),
  };
  return hash;
}

export function nodeGlobals(input: string, print: (text: string) => void): Node {
  // Timers keep their order, but nothing waits for one.
  const tasks: (() => void)[] = [];
  const later = (callback: Callback, ...values: unknown[]): number =>
    tasks.push(() => callback(...values));

  /** A stream of `pieces`, as events named `event` and as something to `for await`. */
  const stream = (event: string, pieces: string[]): object => {
    const listeners: [string, Callback][] = [];
    const emit = (name: string, value?: string): void => {
      for (const [wanted, listener] of listeners) if (wanted === name) listener(value);
    };
    const on = (name: string, listener: Callback): object => {
      if (listeners.push([name, listener]) > 1) return source;
      later(() => {
        for (const piece of pieces) emit(event, piece);
        emit("end");
        emit("close");
      });
      return source;
    };
    const same = (): object => source;
    const source = {
      ...{ fd: 0, on, once: on, setEncoding: same, resume: same, close: ignore },
      async *[Symbol.asyncIterator]() {
        yield* pieces;
      },
    };
    return source;
  };

  const read = (_file: unknown, options?: unknown): unknown =>
    options ? input : Object.assign(new TextEncoder().encode(input), { toString: () => input });
  const promises = { readFile: async (file: unknown, options?: unknown) => read(file, options) };
  const join = (...parts: unknown[]): string => parts.join("/");
  const readline = { createInterface: () => stream("line", input.replace(/\n$/, "").split("\n")) };
  const assert = (isTrue: unknown, message = "Assertion failed"): void => {
    if (!isTrue) throw new Error(message);
  };
  const equal = (a: unknown, b: unknown): void => assert(inspect(a) === inspect(b));
  const process = {
    argv: ["node", "solver.js", "input.txt"],
    env: {},
    stdin: stream("data", [input]),
    stdout: { write: (text: unknown) => print(String(text)) },
    stderr: { write: ignore },
    cwd: () => ".",
    nextTick: later,
    exit: (status = 0): never => {
      throw new Exit(status);
    },
  };
  const modules: Record<string, unknown> = {
    assert: Object.assign(assert, {
      ok: assert,
      equal,
      strictEqual: equal,
      deepStrictEqual: equal,
    }),
    crypto: { createHash },
    events: { once: (it: { on: Callback }, name: string) => new Promise((go) => it.on(name, go)) },
    fs: {
      promises,
      readFileSync: read,
      readFile: (file: unknown, ...rest: unknown[]) =>
        later(rest.pop() as Callback, null, read(file, rest[0])),
      createReadStream: () => stream("data", [input]),
      existsSync: () => true,
    },
    "fs/promises": promises,
    os: { EOL: "\n" },
    path: { join, resolve: join, dirname: () => "." },
    perf_hooks: { performance },
    process,
    readline,
    "readline/promises": readline,
    url: { fileURLToPath: String },
    util: { format, inspect },
  };

  const module = { exports: {} };
  const require = (name: string): unknown => {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw new Error(
      `There is no module \`${name}\` here: the page has ${Object.keys(modules).join(", ")}`,
    );
  };
  const log = (...values: unknown[]): void => print(`${format(...values)}\n`);
  const printers: Record<string | symbol, Callback> = { log, info: log, debug: log };

  return {
    globals: {
      require: Object.assign(require, { main: module }),
      module,
      exports: module.exports,
      process,
      global: globalThis,
      console: new Proxy(printers, { get: (_, name) => printers[name] ?? ignore }),
      setTimeout: (callback: Callback, _delay: number, ...values: unknown[]) =>
        later(callback, ...values),
      setImmediate: later,
      __dirname: ".",
      __filename: "solver.js",
      __importMeta: { url: "file:///solver.js", dirname: ".", main: true },
    },
    finish: async () => {
      for (await nextTask(); tasks.length; await nextTask()) tasks.shift()?.();
      // A promise that was rejected just now is reported in the next task.
      await nextTask();
    },
  };
}
