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

/** Output comes as it is printed, so that a part 1 is not lost when part 2 never ends. */
export type FromSandbox =
  | { kind: "printed"; text: string }
  /** `isBroken` says that the runtime itself has failed, and must be started again. */
  | { kind: "ended"; error: string | null; isBroken: boolean };

/** In characters. The answers come last, so more than this loses its beginning. */
const MOST_OUTPUT = 1_000_000;

export function withOutput(output: string, more: string): string {
  const whole = output + more;
  // Cutting copies the text, so it is done seldom.
  return whole.length > 2 * MOST_OUTPUT ? whole.slice(-MOST_OUTPUT) : whole;
}

/** One run of a program. */
export interface Ran {
  output: string;
  /** Why it failed, if it did. Its last line is the cause. */
  error: string | null;
  timedOut: boolean;
  micros: number;
  /** How far into the run it last printed. */
  microsToOutput: number;
}

/** Runs a program once, and gives why it failed, if it did. It throws if the runtime breaks. */
export type Runtime = (
  code: string,
  input: string,
  print: (text: string) => void,
) => Promise<string | null>;
