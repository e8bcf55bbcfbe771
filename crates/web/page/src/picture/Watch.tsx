import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Part, Puzzle } from "../data";
import { InputPanel } from "../day/InputPanel";
import { useInput } from "../day/input";
import { Player } from "./Player";

export function Watch({ puzzle, part }: { puzzle: Puzzle; part: Part }): VNode {
  // A sample first: the end of a picture often shows the answer.
  const input = useInput(puzzle, "sample");
  const [attempt, setAttempt] = useState(0);
  const [allowed, setAllowed] = useState<string | null>(null);
  const [wantsCaption, setWantsCaption] = useState(false);
  const run = JSON.stringify([input.job, part]);
  const isOwn = input.source === "own";

  return (
    <div class="beside wide-first">
      {input.job && (!isOwn || allowed === run) ? (
        <Player
          key={run + attempt}
          job={input.job}
          part={part}
          hidesCaption={isOwn && !wantsCaption}
          onRestart={() => setAttempt(attempt + 1)}
        />
      ) : (
        <div class="player">
          <div class="stage empty">
            {!isOwn && <p class="working">Making a sample…</p>}
            {isOwn && !input.job && <p>Paste your input to watch it.</p>}
            {isOwn && input.job && (
              <>
                <p>A picture of your own input may show its answer.</p>
                <button type="button" class="button primary" onClick={() => setAllowed(run)}>
                  Play it
                </button>
              </>
            )}
          </div>
        </div>
      )}
      <InputPanel puzzle={puzzle} part={part} input={input} offersSamples>
        {isOwn && (
          <label class="switch">
            <input
              type="checkbox"
              checked={wantsCaption}
              onChange={() => setWantsCaption(!wantsCaption)}
            />
            Show the counts, which may end on the answer
          </label>
        )}
      </InputPanel>
    </div>
  );
}
