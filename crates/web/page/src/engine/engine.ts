// The page's side of a worker that runs Advent's solvers.

import { useEffect, useMemo } from "preact/hooks";
import moduleAddress from "../../generated/advent.wasm?url";
import { download } from "../data";
import { Failure, type Kind, type Reply, type Requests } from "./protocol";
import type { FromWorker, ToWorker } from "./worker";

const TIME_LIMIT_SECONDS = 60;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Fetched on first use, and compiled once for all workers. */
function loadModule(): Promise<WebAssembly.Module> {
  compiled ??= download(moduleAddress)
    .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
    .catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}

export class Engine {
  private worker: Worker | null = null;
  private abandon: ((failure: Failure) => void) | null = null;

  /** One request at a time: a new one stops any that is under way. */
  ask<K extends Kind>(
    kind: K,
    fields: Requests[K][0],
    seconds: number = TIME_LIMIT_SECONDS,
  ): Promise<Reply<Requests[K][1]>> {
    if (this.abandon) this.stop();
    return new Promise((resolve, reject) => {
      let timer: number | undefined;
      const finish = (): void => {
        clearTimeout(timer);
        this.abandon = null;
      };
      const abandon = (failure: Error): void => {
        finish();
        reject(failure);
      };
      this.abandon = abandon;

      const send = (module: WebAssembly.Module): void => {
        if (this.abandon !== abandon) return;
        this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        this.worker.onerror = () => this.end(new Failure("crashed", "the solver could not start"));
        this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if ("value" in data) {
            finish();
            return resolve(data as Reply<Requests[K][1]>);
          }
          const failure = new Failure(data.kind, data.message, data.position);
          if (data.kind === "refused") abandon(failure);
          else this.end(failure);
        };
        this.worker.postMessage({ module, kind, fields } satisfies ToWorker);
        const late = new Failure("timedOut", `Advent's solver was stopped after ${seconds} s`);
        timer = window.setTimeout(() => this.end(late), seconds * 1000);
      };
      loadModule().then(send, (error: Error) => this.abandon === abandon && abandon(error));
    });
  }

  stop(): void {
    this.end(new Failure("stopped", "stopped"));
  }

  private end(failure: Failure): void {
    this.worker?.terminate();
    this.worker = null;
    this.abandon?.(failure);
  }
}

/** An engine that is stopped when its component goes. */
export function useEngine(): Engine {
  const engine = useMemo(() => new Engine(), []);
  useEffect(() => () => engine.stop(), [engine]);
  return engine;
}
