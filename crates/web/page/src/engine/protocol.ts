// The requests that the WebAssembly module takes, and its replies. `crates/web/src` has their meaning.

import type { Part, Puzzle, PuzzleDate } from "../data";

export type Pair = [number, number];

export interface Job {
  date: PuzzleDate;
  input: string;
  /** Each parameter's name and value. */
  params: [string, string][];
}

export interface Fault {
  message: string;
  /** The line and column, from 1. */
  position: Pair | null;
}

export interface Solved {
  part: Part;
  answer: string | null;
  fault: Fault | null;
  micros: number;
}

/** A check needs one of the two solvers to be run. */
export interface Question extends Omit<Job, "date"> {
  isYours: boolean;
  parts: Part[];
  seconds: number;
  doing: string;
}

export type Heard =
  | { solved: Solved[] }
  | { printed: { output: string; error: string | null; timedOut: boolean; micros: number } };

export interface Report {
  lines: { tone: "good" | "mild" | "bad" | "faint" | "input" | "plain"; text: string }[];
  counterexample: { input: string; yours: string; shipped: string } | null;
  notes: { text: string; offer: "hint" | "thorough" | null }[];
}

export type Step = { question: Question } | { report: Report };

export interface Aim {
  frame: number;
  stride: number;
  window: Pair;
  zoom: number;
  centre: Pair;
}

export interface Shot {
  size: Pair;
  whole: Pair;
  canZoomIn: boolean;
  labels: { x: number; y: number; text: string }[];
  caption: string;
}

/** Its texts are Markdown. */
export interface Catalogue {
  days: (Puzzle & { lesson: RawLesson | null })[];
  techniques: { name: string; anchor: string; about: string; libraries: string; days: Pair[] }[];
}

export interface RawLesson {
  hints: [RawHint[], RawHint[]];
  explanation: string;
  traps: { about: string; input: string; answers: [string | null, string | null]; note: string }[];
}

export interface RawHint {
  text: string;
  technique: string | null;
}

/** Each request's fields, and then its reply. */
export interface Requests {
  catalogue: [Record<string, never>, Catalogue];
  sample: [{ date: PuzzleDate; seed: number; small: boolean }, string | null];
  clean: [{ input: string }, string];
  solve: [{ job: Job; parts: Part[] }, Solved[]];
  show: [{ job: Job; part: Part }, { frames: number }];
  frame: [Aim, Shot];
  check: [{ job: Job; parts: Part[]; seconds: number; thorough: boolean }, Step];
  resume: [Heard, Step];
}

export type Kind = keyof Requests;

export interface Reply<T> {
  value: T;
  /** A frame's, at four bytes each. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** A request that was refused, or that did not end well. */
export class Failure extends Error {
  constructor(
    readonly kind: "refused" | "crashed" | "timedOut" | "stopped",
    message: string,
    readonly position: Pair | null = null,
  ) {
    super(message);
  }
}
