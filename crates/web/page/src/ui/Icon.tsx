import type { VNode } from "preact";

/** Strokes on a square of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cross: "M6 6l12 12M18 6L6 18",
  dice: "M4 4h16v16H4zM9 9h.01M15 15h.01M15 9h.01M9 15h.01",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7zM12 9a3 3 0 100 6 3 3 0 000-6z",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  forward: "M9 5l7 7-7 7",
  info: "M12 11v7M12 6h.01",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  out: "M7 17L17 7M9 7h8v8",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5v15L19.5 12z",
  plus: "M5 12h14M12 5v14",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM20 20l-4.8-4.8",
  star: "M12 2l2.3 7.7L22 12l-7.7 2.3L12 22l-2.3-7.7L2 12l7.7-2.3z",
  stepBack: "M6 6v12M18 6v12l-8-6z",
  stepOn: "M18 6v12M6 6v12l8-6z",
  stop: "M6 6h12v12H6z",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  tick: "M5 13l4.5 4.5L19 7",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** It keeps the keyboard's focus even so, which a disabled button would lose. */
  isIdle?: boolean;
  isPrimary?: boolean;
}

export function IconButton({ icon, label, onClick, isIdle, isPrimary }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button round ${isPrimary ? "primary" : ""}`}
      aria-label={label}
      title={label}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
