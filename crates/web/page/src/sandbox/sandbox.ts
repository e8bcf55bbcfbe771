// The page's side of the sandbox: a frame with no origin, which holds a worker with no network.

import runtimeAddress from "pyodide/pyodide.asm.mjs?url";
import wasmAddress from "pyodide/pyodide.asm.wasm?url";
import loaderAddress from "pyodide/pyodide.mjs?url";
import lockAddress from "pyodide/pyodide-lock.json?url";
import libraryAddress from "pyodide/python_stdlib.zip?url";
import { download } from "../data";
import { Failure } from "../engine/protocol";
import type { Language, PythonFiles, Ran, ToSandbox } from "./protocol";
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
      const { error } = await this.exchange(room, { kind: "start", python }, SECONDS_TO_START);
      if (error) throw new Error(`the sandbox could not start: ${error}`);
    } catch (error) {
      if (this.room === room) this.stop();
      const isLate = error instanceof Failure && error.kind === "timedOut";
      throw isLate ? new Error("the sandbox did not start") : error;
    }
  }

  /** Throws a `Failure` if the program is stopped, or takes longer than `seconds`. */
  async run(code: string, input: string, seconds: number): Promise<Ran & { micros: number }> {
    await this.start();
    if (!this.room) throw new Failure("stopped", "stopped");
    const start = performance.now();
    const ran = await this.exchange(this.room, { kind: "run", code, input }, seconds);
    if (ran.isBroken) this.stop();
    return { ...ran, micros: (performance.now() - start) * 1000 };
  }

  stop(failure: Failure = new Failure("stopped", "stopped")): void {
    this.room?.frame.remove();
    this.room?.port.close();
    this.room?.end(failure);
    this.room = null;
  }

  private async exchange({ port, ended }: Room, message: ToSandbox, seconds: number): Promise<Ran> {
    const late = new Failure("timedOut", `your program was stopped after ${seconds} s`);
    const timer = setTimeout(() => this.stop(late), seconds * 1000);
    const reply = new Promise<MessageEvent<Partial<Ran> | null>>((resolve) => {
      port.onmessage = resolve;
    });
    port.postMessage(message);
    const { data } = await Promise.race([reply, ended]).finally(() => clearTimeout(timer));
    // The program shares the worker, so a reply could be anything.
    const error = data?.error == null ? null : String(data.error);
    return { output: String(data?.output ?? ""), error, isBroken: data?.isBroken === true };
  }
}
