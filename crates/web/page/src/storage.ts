// What survives a reload. It stays in this browser.

import { useEffect, useState } from "preact/hooks";
import { nameOf, type PuzzleDate } from "./data";

const PREFIX = "advent/";

/** Values that the browser refused to keep. They last until the page is closed. */
const unsaved = new Map<string, string>();

export function dayKey(date: PuzzleDate, name: string): string {
  return `${nameOf(date)}/${name}`;
}

export function recall(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function keep(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export interface Stored {
  /** Null until something is set. */
  value: string | null;
  set: (value: string) => void;
  /** False if the browser's storage is full or switched off. */
  isSaved: boolean;
}

/** A stored text. It follows changes in other tabs, so that one does not undo another's. */
export function useStored(key: string): Stored {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const redraw = (): void => setChanges((count) => count + 1);
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  const set = (value: string): void => {
    keep(key, value);
    dispatchEvent(new Event("storage"));
  };
  return { value: recall(key), set, isSaved: !unsaved.has(key) };
}
