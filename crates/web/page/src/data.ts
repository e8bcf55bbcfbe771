// The calendar, lessons and techniques: files that `tools/write-data.ts` makes at build time.

export type Part = 1 | 2;

export interface PuzzleDate {
  year: number;
  day: number;
}

/** What the calendar knows of a day. None of it is a hint. */
export interface Puzzle extends PuzzleDate {
  title: string;
  parts: Part;
  hasSmall: boolean;
  hasPicture: boolean;
  params: { name: string; about: string }[];
}

/** Markup made at build time from the repository's own files, and never from what a player gives. */
export interface Html {
  html: string;
}

export interface Technique {
  name: string;
  anchor: string;
  about: Html;
  libraries: Html;
  /** From the easiest. */
  days: PuzzleDate[];
}

export interface Hint {
  text: Html;
  technique: Technique | null;
}

export interface Trap {
  about: Html;
  input: string;
  /** For each part, or null where the input does not fit it. */
  answers: [string | null, string | null];
  note: Html;
}

export interface Lesson {
  hints: [Hint[], Hint[]];
  explanation: Html;
  traps: Trap[];
}

export interface SourceFile {
  name: string;
  code: Html;
}

/** As in `2023/07`. */
export function nameOf({ year, day }: PuzzleDate): string {
  return `${year}/${String(day).padStart(2, "0")}`;
}

export function isSameDate(a: PuzzleDate, b: PuzzleDate): boolean {
  return a.year === b.year && a.day === b.day;
}

/** Fetches one of the page's own files. */
export async function download(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Error("A part of this page could not be loaded. Are you online?");
  return response;
}

async function load<T>(name: string): Promise<T> {
  return (await download(`days/${name}.json`)).json();
}

export const loadCalendar = (): Promise<Puzzle[]> => load("calendar");
export const loadTechniques = (): Promise<Technique[]> => load("techniques");
export const loadLesson = (date: PuzzleDate): Promise<Lesson | null> => load(nameOf(date));
export const loadSource = (date: PuzzleDate): Promise<SourceFile[]> =>
  load(`${nameOf(date)}-source`);
