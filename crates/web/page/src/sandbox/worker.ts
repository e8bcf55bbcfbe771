// Runs a player's program. `sandbox.html` starts this with no origin and no network.

import { startJavaScript } from "./javascript";
import type { Ran, Runtime, ToSandbox } from "./protocol";
import { startPython } from "./python";

/** In characters. The answers come last, so more than this loses its beginning. */
const MOST_OUTPUT = 1_000_000;

let runtime: Runtime;

async function handle(message: ToSandbox): Promise<Ran> {
  let output = "";
  const print = (text: string): void => {
    output += text;
    if (output.length > 2 * MOST_OUTPUT) output = output.slice(-MOST_OUTPUT);
  };
  try {
    if (message.kind === "start") {
      runtime = message.python ? await startPython(message.python) : startJavaScript();
      return { output, error: null, isBroken: false };
    }
    const error = await runtime(message.code, message.input, print);
    return { output, error, isBroken: false };
  } catch (error) {
    const isTooDeep = /call stack|recursion/i.test(String(error));
    const cause = "the program recursed more deeply than a browser allows";
    return { output, error: isTooDeep ? cause : String(error), isBroken: true };
  }
}

self.onmessage = ({ ports: [port] }: MessageEvent): void => {
  if (!port) return;
  port.onmessage = async ({ data }: MessageEvent<ToSandbox>) =>
    port.postMessage(await handle(data));
};
