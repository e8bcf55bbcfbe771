// The front page's two pictures, each run by its day's own code on a sample.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSameDate, nameOf, type Part, type Puzzle, type PuzzleDate } from "../data";
import { useSample } from "../day/sample";
import type { Job } from "../engine/protocol";
import { prefersStillness, useFilm } from "../picture/film";
import { dayAddress } from "../route";
import { IconButton } from "../ui/Icon";

interface Ornament extends PuzzleDate {
  part: Part;
  /** Pixels each way. */
  size: number;
  zoom: number;
  firstFrame: number;
  framesPerSecond: number;
}

const ORNAMENTS: Ornament[] = [
  { year: 2020, day: 24, part: 2, size: 860, zoom: 1, firstFrame: 6, framesPerSecond: 2 },
  { year: 2021, day: 11, part: 1, size: 400, zoom: 0, firstFrame: 0, framesPerSecond: 5 },
];

export function Baubles({ puzzles }: { puzzles: Puzzle[] }): VNode {
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  return (
    <div class="baubles">
      {ORNAMENTS.map((ornament) => {
        const puzzle = puzzles.find((it) => isSameDate(it, ornament));
        return puzzle && <Bauble key={nameOf(puzzle)} {...{ puzzle, ornament, isPlaying }} />;
      })}
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause the pictures" : "Play the pictures"}
        onClick={() => setPlaying(!isPlaying)}
      />
    </div>
  );
}

interface Props {
  puzzle: Puzzle;
  ornament: Ornament;
  isPlaying: boolean;
}

function Bauble({ puzzle, ornament, isPlaying }: Props): VNode {
  const { part, size, zoom, firstFrame, framesPerSecond } = ornament;
  const sample = useSample(puzzle, "sample", 1);
  const job: Job | null = sample.text ? { date: puzzle, input: sample.text, params: [] } : null;
  const [frame, setFrame] = useState(firstFrame);
  const aim = { frame, stride: 1, zoom };
  const film = useFilm(job, part, { ...aim, window: [size, size], centre: [0.5, 0.5] });
  const { frames, shownFrame } = film;
  useEffect(() => {
    if (!isPlaying || shownFrame !== frame) return;
    const next = frame + 1 < frames ? frame + 1 : firstFrame;
    const timer = setTimeout(() => setFrame(next), 1000 / framesPerSecond);
    return () => clearTimeout(timer);
  }, [isPlaying, shownFrame, frame, frames, firstFrame, framesPerSecond]);

  return (
    <a class="bauble" href={dayAddress(puzzle, "watch")} aria-label={`Watch ${puzzle.title}`}>
      <span class="glass">
        <canvas ref={film.canvas} class={film.shot ? "shown" : undefined} />
      </span>
      <small>{puzzle.title}</small>
    </a>
  );
}
