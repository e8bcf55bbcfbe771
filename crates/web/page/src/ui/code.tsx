import type { ComponentChildren } from "preact";

/** A message, with what is between backticks shown as code. It all stays text. */
export function withCode(message: string): ComponentChildren {
  const pieces = message.split(/`([^`]+)`/);
  return pieces.map((piece, index) => (index % 2 ? <code key={piece}>{piece}</code> : piece));
}
