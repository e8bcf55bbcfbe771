// What the page and the sandbox's worker say to each other.

export type Language = "python" | "javascript";

/** Pyodide's files. The sandbox has no network, so the page hands them in. */
export interface PythonFiles {
  loader: string;
  runtime: string;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
  lock: string;
}

export type ToSandbox =
  { kind: "start"; python: PythonFiles | null } | { kind: "run"; code: string; input: string };

export interface Ran {
  output: string;
  /** Why the program failed, if it did. Its last line is the cause. */
  error: string | null;
  /** The runtime itself has failed, and must be started again. */
  isBroken: boolean;
}

/** Runs a program once, and gives why it failed, if it did. It throws if the runtime breaks. */
export type Runtime = (
  code: string,
  input: string,
  print: (text: string) => void,
) => Promise<string | null>;
