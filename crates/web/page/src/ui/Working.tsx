import type { VNode } from "preact";
import { Icon } from "./Icon";

/** What is under way, and the way to stop it. */
export function Working({ doing, onStop }: { doing: string; onStop: () => void }): VNode {
  return (
    <div class="row spread">
      <p class="working" role="status">
        {doing}
      </p>
      <button type="button" class="button" onClick={onStop}>
        <Icon name="stop" />
        Stop
      </button>
    </div>
  );
}
