import { useEffect, useState } from "preact/hooks";
import type { PuzzleDate } from "../data";
import { useEngine } from "../engine/engine";

export type SampleKind = "sample" | "small";

export interface Sample {
  /** Null until it is made. */
  text: string | null;
  error: Error | null;
}

const WAITING: Sample = { text: null, error: null };

/** A generated input. With no kind, nothing is made and no solver is loaded. */
export function useSample(
  { year, day }: PuzzleDate,
  kind: SampleKind | null,
  seed: number,
): Sample {
  const engine = useEngine();
  const wanted = `${kind} ${seed}`;
  const [made, setMade] = useState({ wanted, sample: WAITING });
  useEffect(() => {
    if (!kind) return;
    let isWanted = true;
    const finish = (sample: Sample): void => {
      if (!isWanted) return;
      engine.stop();
      setMade({ wanted, sample });
    };
    engine.ask("sample", { date: { year, day }, seed, small: kind === "small" }).then(
      ({ value }) => finish({ text: value, error: null }),
      (error: Error) => finish({ text: null, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [engine, year, day, kind, seed, wanted]);
  return made.wanted === wanted ? made.sample : WAITING;
}
