// A day's picture on a canvas. The module paints the pixels, in a worker.

import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Part } from "../data";
import { useEngine } from "../engine/engine";
import type { Aim, Job, Reply, Shot } from "../engine/protocol";

export interface Film {
  canvas: RefObject<HTMLCanvasElement | null>;
  /** 0 until they are counted. */
  frames: number;
  shot: Shot | null;
  shownFrame: number | null;
  error: Error | null;
  stop: () => void;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Keeps the canvas showing `aim`. The job may arrive late, but must not change after that. */
export function useFilm(job: Job | null, part: Part, aim: Aim): Film {
  const engine = useEngine();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [frames, setFrames] = useState(0);
  const [shown, setShown] = useState<{ aim: Aim; shot: Shot } | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const isBusy = useRef(false);

  // After every render, so that whatever was asked while a frame was drawn comes next.
  useEffect(() => {
    const isShown = JSON.stringify(shown?.aim) === JSON.stringify(aim);
    if (!job || error || isBusy.current || isShown) return;
    isBusy.current = true;
    const work = async (): Promise<void> => {
      if (frames === 0) return setFrames((await engine.ask("show", { job, part })).value.frames);
      const reply = await engine.ask("frame", aim);
      if (canvas.current) paint(canvas.current, reply);
      setShown({ aim, shot: reply.value });
    };
    work()
      .catch(setError)
      .finally(() => {
        isBusy.current = false;
      });
  });

  const [shot, shownFrame] = shown ? [shown.shot, shown.aim.frame] : [null, null];
  return { canvas, frames, shot, shownFrame, error, stop: () => engine.stop() };
}

function paint(canvas: HTMLCanvasElement, { value: shot, pixels }: Reply<Shot>): void {
  const [width, height] = shot.size;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
  context.font = '22px "JetBrains Mono", monospace';
  context.fillStyle = getComputedStyle(canvas).color;
  for (const { text, x, y } of shot.labels) context.fillText(text, x, y - 7);
}
