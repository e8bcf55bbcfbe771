import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Part } from "../data";
import { Trouble } from "../day/Trouble";
import type { Job } from "../engine/protocol";
import { IconButton } from "../ui/Icon";
import { Working } from "../ui/Working";
import { PIXEL_RATIO, useCamera } from "./camera";
import { prefersStillness, useFilm } from "./film";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const MOST_DRAWN_A_SECOND = 30;

interface Props {
  job: Job;
  part: Part;
  /** A caption counts something, which at the end may be the answer. */
  hidesCaption: boolean;
  onRestart: () => void;
}

/** About twelve seconds for a run, but slow enough to follow unless it is very long. */
function usualPace(frames: number): number {
  return frames > 4000 ? frames / 30 : Math.min(Math.max(frames / 12, 3), 20);
}

export function Player({ job, part, hidesCaption, onRestart }: Props): VNode {
  const [frame, setFrame] = useState(0);
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  const [speed, setSpeed] = useState(1);
  const [stride, setStride] = useState(1);
  const camera = useCamera();
  const film = useFilm(job, part, { frame, stride: isPlaying ? stride : 1, ...camera.aim });
  const { shot, shownFrame } = film;
  const last = Math.max(film.frames - 1, 0);

  const lastStep = useRef(0);
  useEffect(() => {
    if (!isPlaying || shownFrame !== frame) return;
    if (frame === last) return setPlaying(false);
    const pace = usualPace(last + 1) * speed;
    const frames = Math.ceil(pace / MOST_DRAWN_A_SECOND);
    const advance = (): void => {
      lastStep.current = performance.now();
      setStride(frames);
      setFrame(Math.min(frame + frames, last));
    };
    const timer = setTimeout(
      advance,
      lastStep.current + (1000 * frames) / pace - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [isPlaying, shownFrame, frame, last, speed]);

  const goTo = (wanted: number): void => {
    setPlaying(false);
    setFrame(Math.min(Math.max(wanted, 0), last));
  };
  const toggle = (): void => {
    if (!isPlaying && frame === last) setFrame(0);
    setPlaying(!isPlaying);
  };
  const changeSpeed = (steps: number): void =>
    setSpeed(SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed);

  if (film.error) {
    return (
      <div class="card stack">
        <Trouble error={film.error} input={job.input} />
        <div class="row">
          <button type="button" class="button" onClick={onRestart}>
            Try again
          </button>
        </div>
      </div>
    );
  }
  const isSeeking = shownFrame !== frame && !isPlaying;
  return (
    <div class="player">
      <div
        class={`stage ${camera.aim.zoom ? "zoomed" : ""}`}
        role="img"
        aria-label="The picture. When it is zoomed in, the arrow keys move it."
        tabIndex={camera.aim.zoom ? 0 : undefined}
        {...camera.handlers(shot)}
      >
        <canvas
          ref={film.canvas}
          style={{ width: `${(shot?.size[0] ?? 0) / PIXEL_RATIO}px` }}
          data-frame={shownFrame}
        />
      </div>
      <div class="controls">
        <div class="row spread caption">
          <p>{hidesCaption ? "" : shot?.caption}</p>
          {shot && !hidesCaption && (
            <small>
              {(frame + 1).toLocaleString("en")} of {film.frames.toLocaleString("en")}
            </small>
          )}
          {(!shot || isSeeking) && (
            <div class="patient overlay">
              <Working doing="Running the day…" onStop={film.stop} />
            </div>
          )}
        </div>
        <input
          type="range"
          aria-label="Frame"
          max={last}
          value={frame}
          style={{ "--share": `${(100 * frame) / (last || 1)}%` }}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <div class="row spread">
          <div class="row tight">
            <IconButton icon="stepBack" label="Step back" onClick={() => goTo(frame - 1)} />
            <IconButton
              icon={isPlaying ? "pause" : "play"}
              label={isPlaying ? "Pause" : "Play"}
              onClick={toggle}
              isPrimary
            />
            <IconButton icon="stepOn" label="Step forward" onClick={() => goTo(frame + 1)} />
          </div>
          <div class="row steppers">
            <div class="row tight">
              <IconButton
                icon="minus"
                label="Slower"
                isIdle={speed === SPEEDS[0]}
                onClick={() => changeSpeed(-1)}
              />
              <output>
                <small>Speed</small>
                {speed}×
              </output>
              <IconButton
                icon="plus"
                label="Faster"
                isIdle={speed === SPEEDS.at(-1)}
                onClick={() => changeSpeed(1)}
              />
            </div>
            <div class="row tight">
              <IconButton
                icon="minus"
                label="Zoom out"
                isIdle={camera.aim.zoom === 0}
                onClick={() => camera.zoomBy(-1)}
              />
              <output>
                <small>Zoom</small>
                {camera.aim.zoom ? `${2 ** camera.aim.zoom}×` : "Fit"}
              </output>
              <IconButton
                icon="plus"
                label="Zoom in"
                isIdle={!shot?.canZoomIn}
                onClick={() => camera.zoomBy(1)}
              />
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}
