import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  title: ComponentChildren;
  /** What opening it gives away. With this it is drawn as a card. */
  warning?: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** Until it is opened its content is not in the page at all, so not even Find shows it. */
export function Fold({ title, warning, startsOpen = false, children }: Props): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <div class={warning ? "fold card" : "fold slight"}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span>
          <strong>{title}</strong>
          {warning && <small>{warning}</small>}
        </span>
        <Icon name="forward" />
      </button>
      {isOpen && <div class="folded">{children}</div>}
    </div>
  );
}
