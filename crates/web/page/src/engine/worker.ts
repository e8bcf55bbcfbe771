// Runs the module off the page's thread, where it can be stopped.

import { Instance } from "./module";
import { Failure, type Kind, type Pair, type Reply, type Requests } from "./protocol";

export interface ToWorker {
  module: WebAssembly.Module;
  kind: Kind;
  fields: Requests[Kind][0];
}

export type FromWorker =
  Reply<unknown> | { kind: Failure["kind"]; message: string; position: Pair | null };

let instance: Instance | undefined;

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  try {
    instance ??= new Instance(data.module);
    const reply = instance.ask(data.kind, data.fields);
    postMessage(reply satisfies FromWorker, { transfer: [reply.pixels.buffer] });
  } catch (error) {
    const failure = error instanceof Failure ? error : new Failure("crashed", String(error));
    const { kind, message, position } = failure;
    postMessage({ kind, message, position } satisfies FromWorker);
  }
};
