// Runs a player's program. `sandbox.html` starts this with no origin and no network.

import { startJavaScript } from "./javascript";
import { type FromSandbox, type Runtime, type ToSandbox, withOutput } from "./protocol";
import { startPython } from "./python";

/** Past this many pieces, output is sent in batches, so that a flood cannot keep the page busy. */
const PROMPT_PIECES = 500;
const MILLISECONDS_A_BATCH = 100;

let runtime: Runtime;

async function handle(message: ToSandbox, send: (message: FromSandbox) => void): Promise<void> {
  let [unsent, pieces, lastSent] = ["", 0, 0];
  const flush = (): void => {
    if (unsent) send({ kind: "printed", text: unsent });
    [unsent, lastSent] = ["", performance.now()];
  };
  const print = (text: string): void => {
    unsent = withOutput(unsent, text);
    if (++pieces <= PROMPT_PIECES || performance.now() > lastSent + MILLISECONDS_A_BATCH) flush();
  };

  let ending: { error: string | null; isBroken: boolean } = { error: null, isBroken: false };
  try {
    if (message.kind === "run") ending.error = await runtime(message.code, message.input, print);
    else runtime = message.python ? await startPython(message.python) : startJavaScript();
  } catch (error) {
    const isTooDeep = /call stack|recursion/i.test(String(error));
    const tooDeep = "RecursionError: the program went deeper than a browser allows";
    ending = { error: isTooDeep ? tooDeep : String(error), isBroken: true };
  }
  flush();
  send({ kind: "ended", ...ending });
}

self.onmessage = ({ ports: [port] }: MessageEvent): void => {
  if (!port) return;
  port.onmessage = ({ data }: MessageEvent<ToSandbox>) =>
    handle(data, (it) => port.postMessage(it));
};
