// The page's side of the sandbox: a frame with no origin, which holds a worker with no network.

import runtimeAddress from "pyodide/pyodide.asm.mjs?url";
import wasmAddress from "pyodide/pyodide.asm.wasm?url";
import loaderAddress from "pyodide/pyodide.mjs?url";
import lockAddress from "pyodide/pyodide-lock.json?url";
import libraryAddress from "pyodide/python_stdlib.zip?url";
import { download } from "../data";
import { Failure } from "../engine/protocol";
import {
  type FromSandbox,
  type Language,
  type PythonFiles,
  type Ran,
  type ToSandbox,
  withOutput,
} from "./protocol";
import workerAddress from "./worker?worker&url";

const SECONDS_TO_START = 120;

let pythonFiles: PythonFiles | undefined;

async function loadPython(): Promise<PythonFiles> {
  const text = async (address: string): Promise<string> => (await download(address)).text();
  const bytes = async (address: string): Promise<ArrayBuffer> =>
    (await download(address)).arrayBuffer();
  const [loader, runtime, lock, wasm, library] = await Promise.all([
    text(loaderAddress),
    text(runtimeAddress),
    text(lockAddress),
    bytes(wasmAddress),
    bytes(libraryAddress),
  ]);
  pythonFiles = { loader, runtime, lock, wasm, library };
  return pythonFiles;
}

/** One frame and its worker, from their start until they are thrown away. */
interface Room {
  frame: HTMLIFrameElement;
  port: MessagePort;
  /** Rejects when the room is thrown away. */
  ended: Promise<never>;
  end: (failure: Failure) => void;
}

export class Sandbox {
  private room: Room | null = null;

  constructor(readonly language: Language) {}

  get isStarted(): boolean {
    return this.room !== null;
  }

  /** Loads the language, unless that is done. It is no part of a run's time. */
  async start(): Promise<void> {
    if (this.room) return;
    const frame = Object.assign(document.createElement("iframe"), {
      hidden: true,
      src: "sandbox.html",
    });
    frame.sandbox.add("allow-scripts");
    const { port1: port, port2: workerPort } = new MessageChannel();
    let end: Room["end"] = () => {};
    const ended = new Promise<never>((_, reject) => {
      end = reject;
    });
    const room = { frame, port, ended, end };
    this.room = room;

    const everything = Promise.all([
      download(workerAddress).then((response) => response.text()),
      this.language === "python" ? (pythonFiles ?? loadPython()) : null,
      new Promise((resolve) => frame.addEventListener("load", resolve)),
    ]);
    document.body.append(frame);
    try {
      const [source, python] = await Promise.race([everything, ended]);
      frame.contentWindow?.postMessage(source, "*", [workerPort]);
      const ran = await this.exchange(room, { kind: "start", python }, SECONDS_TO_START);
      if (ran.error || ran.timedOut) {
        throw new Error(`the sandbox could not start: ${ran.error ?? "it took too long"}`);
      }
    } catch (error) {
      if (this.room === room) this.stop();
      throw error;
    }
  }

  /** Throws a `Failure` if the player stops it. */
  async run(code: string, input: string, seconds: number): Promise<Ran> {
    await this.start();
    if (!this.room) throw new Failure("stopped", "stopped");
    return this.exchange(this.room, { kind: "run", code, input }, seconds);
  }

  stop(): void {
    this.room?.frame.remove();
    this.room?.port.close();
    this.room?.end(new Failure("stopped", "stopped"));
    this.room = null;
  }

  private async exchange({ port, ended }: Room, message: ToSandbox, seconds: number): Promise<Ran> {
    const start = performance.now();
    const micros = (): number => (performance.now() - start) * 1000;
    const ran: Ran = { output: "", error: null, timedOut: false, micros: 0, microsToOutput: 0 };
    let timer: number | undefined;
    const isSpoilt = new Promise<boolean>((resolve) => {
      timer = window.setTimeout(() => {
        ran.timedOut = true;
        resolve(true);
      }, seconds * 1000);
      // The program shares the worker, so no field is trusted to have its type.
      port.onmessage = ({ data }: MessageEvent<FromSandbox>) => {
        if (data.kind === "printed") {
          ran.output = withOutput(ran.output, String(data.text));
          ran.microsToOutput = micros();
        } else {
          ran.error = data.error === null ? null : String(data.error);
          port.onmessage = () => {};
          resolve(data.isBroken);
        }
      };
    });
    port.postMessage(message);
    if (await Promise.race([isSpoilt, ended]).finally(() => clearTimeout(timer))) this.stop();
    return { ...ran, micros: micros() };
  }
}
