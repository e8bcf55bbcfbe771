import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./Icon";

export type Tone = "good" | "bad" | "plain";

const ICONS = { good: "tick", bad: "cross", plain: "info" } as const;

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
