import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "./Notice";

interface Props<T> {
  /** Called when this appears, and again whenever it is another function. */
  load: () => Promise<T>;
  children: (value: T) => ComponentChildren;
}

/** Shows its children once their data is here, or else why it is not. */
export function Loaded<T>({ load, children }: Props<T>): VNode {
  const [state, setState] = useState<{ value: T } | Error | null>(null);
  useEffect(() => {
    load().then((value) => setState({ value }), setState);
  }, [load]);

  if (state === null) return <p class="working patient">Loading…</p>;
  if (!(state instanceof Error)) return <>{children(state.value)}</>;
  return (
    <Notice tone="bad">
      <p>{state.message}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload
      </button>
    </Notice>
  );
}
