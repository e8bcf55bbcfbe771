// One instance of the WebAssembly module. It runs in a worker, and in Node for the build's tools.

import { Failure, type Fault, type Kind, type Reply, type Requests } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  room(length: number): number;
  respond(): void;
}

export class Instance {
  private readonly exports: Exports;
  private reply: { json: string; pixels: Uint8ClampedArray<ArrayBuffer> } | null = null;
  private panic: string | null = null;

  constructor(module: WebAssembly.Module) {
    const page = {
      micros: (): number => performance.now() * 1000,
      reply: (json: number, jsonLength: number, pixels: number, pixelsLength: number): void => {
        const copy = this.bytes(pixels, pixelsLength).slice().buffer;
        this.reply = { json: this.text(json, jsonLength), pixels: new Uint8ClampedArray(copy) };
      },
      panicked: (message: number, length: number): void => {
        this.panic = this.text(message, length);
      },
    };
    this.exports = new WebAssembly.Instance(module, { page }).exports as unknown as Exports;
  }

  /** Throws a `Failure`. After one that is a crash, the instance is of no more use. */
  ask<K extends Kind>(kind: K, fields: Requests[K][0]): Reply<Requests[K][1]> {
    const request = new TextEncoder().encode(JSON.stringify({ [kind]: fields }));
    this.reply = null;
    try {
      this.bytes(this.exports.room(request.length), request.length).set(request);
      this.exports.respond();
    } catch (trap) {
      throw new Failure("crashed", `Advent's solver crashed: ${this.panic ?? trap}`);
    }
    return this.takeReply();
  }

  private takeReply<T>(): Reply<T> {
    if (!this.reply) throw new Failure("crashed", "Advent's solver gave no reply");
    const reply: { ok: T } | { fault: Fault } = JSON.parse(this.reply.json);
    if ("fault" in reply) throw new Failure("refused", reply.fault.message, reply.fault.position);
    return { value: reply.ok, pixels: this.reply.pixels };
  }

  private bytes(address: number, length: number): Uint8Array {
    // An address past 2 GiB arrives as a negative number.
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, length);
  }

  private text(address: number, length: number): string {
    return new TextDecoder().decode(this.bytes(address, length));
  }
}
