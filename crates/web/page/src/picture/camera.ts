// Which part of a picture the stage shows: its size, the zoom, and panning by pointer or keys.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Aim, Pair, Shot } from "../engine/protocol";

/** Sharp on a dense screen, and smooth on any other. */
export const PIXEL_RATIO = 2;
const ARROW_STEP = 80;
const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface StageHandlers {
  ref: RefObject<HTMLDivElement | null>;
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export interface Camera {
  aim: Pick<Aim, "window" | "zoom" | "centre">;
  zoomBy: (steps: number) => void;
  handlers: (shot: Shot | null) => StageHandlers;
}

export function useCamera(): Camera {
  const stage = useRef<HTMLDivElement>(null);
  const pointer = useRef<Pair>([0, 0]);
  const [window, setWindow] = useState<Pair>([640, 480]);
  const [zoom, setZoom] = useState(0);
  const [centre, setCentre] = useState<Pair>([0.5, 0.5]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width >= 1 && height >= 1) {
        setWindow([Math.floor(width * PIXEL_RATIO), Math.floor(height * PIXEL_RATIO)]);
      }
    });
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  const pan = (shot: Shot | null, by: Pair): void => {
    if (!shot) return;
    const along = (from: Pair, axis: 0 | 1): number => {
      const margin = shot.size[axis] / shot.whole[axis] / 2;
      const moved = from[axis] + (by[axis] * PIXEL_RATIO) / shot.whole[axis];
      return Math.min(Math.max(moved, margin), 1 - margin);
    };
    setCentre((from) => [along(from, 0), along(from, 1)]);
  };

  return {
    aim: { window, zoom, centre },
    zoomBy: (steps) => setZoom(zoom + steps),
    handlers: (shot) => ({
      ref: stage,
      onPointerDown: ({ pointerId, clientX, clientY }) => {
        stage.current?.setPointerCapture(pointerId);
        pointer.current = [clientX, clientY];
      },
      onPointerMove: ({ pointerId, clientX, clientY }) => {
        if (!stage.current?.hasPointerCapture(pointerId)) return;
        pan(shot, [pointer.current[0] - clientX, pointer.current[1] - clientY]);
        pointer.current = [clientX, clientY];
      },
      onKeyDown: (event) => {
        const way = ARROWS[event.key];
        if (!way) return;
        event.preventDefault();
        pan(shot, [way[0] * ARROW_STEP, way[1] * ARROW_STEP]);
      },
    }),
  };
}
