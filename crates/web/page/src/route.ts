// Addresses. They are fragments, so any static host serves them, and none opens a hint.

import type { PuzzleDate } from "./data";

export const TABS = ["hints", "answers", "check", "watch"] as const;
export type Tab = (typeof TABS)[number];

export type Route =
  { page: "calendar"; technique: string | null } | { page: "day"; date: PuzzleDate; tab: Tab };

export function readRoute(fragment: string): Route {
  const [first, second, third] = fragment.replace(/^#\/?/, "").split("/");
  if (first === "technique") return { page: "calendar", technique: second ?? "" };
  if (!first || !second) return { page: "calendar", technique: null };
  const date = { year: Number(first), day: Number(second) };
  return { page: "day", date, tab: TABS.find((tab) => tab === third) ?? "hints" };
}

export function dayAddress({ year, day }: PuzzleDate, tab: Tab = "hints"): string {
  return `#/${year}/${day}${tab === "hints" ? "" : `/${tab}`}`;
}

export function techniqueAddress(anchor: string): string {
  return `#/technique/${anchor}`;
}
