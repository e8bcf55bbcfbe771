import { useState } from "preact/hooks";
import type { Puzzle } from "../data";
import type { Job } from "../engine/protocol";
import { dayKey, type Stored, useStored } from "../storage";
import { type Sample, type SampleKind, useSample } from "./sample";

export type Source = "own" | SampleKind;

/** The input in use. A sample stands beside the player's own, and never replaces it. */
export interface Input {
  source: Source;
  setSource: (source: Source) => void;
  own: Stored;
  sample: Sample;
  nextSample: () => void;
  params: URLSearchParams;
  setParam: (name: string, value: string) => void;
  /** Null while there is no text. */
  job: Job | null;
}

export function useInput(puzzle: Puzzle, firstSource: Source): Input {
  const [source, setSource] = useState(firstSource);
  const [seed, setSeed] = useState(1);
  const own = useStored(dayKey(puzzle, "input"));
  const sample = useSample(puzzle, source === "own" ? null : source, seed);

  // Parameters belong to the text that they were set for.
  const ownParams = useStored(dayKey(puzzle, "params"));
  const [sampleParams, setSampleParams] = useState("");
  const params = new URLSearchParams(source === "own" ? (ownParams.value ?? "") : sampleParams);
  const setParam = (name: string, value: string): void => {
    if (value) params.set(name, value);
    else params.delete(name);
    (source === "own" ? ownParams.set : setSampleParams)(params.toString());
  };

  const text = source === "own" ? own.value : sample.text;
  const changed = puzzle.params.flatMap(({ name }): Job["params"] => {
    const value = params.get(name)?.trim();
    return value ? [[name, value]] : [];
  });
  const date = { year: puzzle.year, day: puzzle.day };
  const job = text?.trim() ? { date, input: text, params: changed } : null;
  const nextSample = (): void => setSeed(seed + 1);
  return { source, setSource, own, sample, nextSample, params, setParam, job };
}
