import type { Puzzle } from "../data";

export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}*]+/gu) ?? []
  );
}

/** The puzzles that have every word of the query in their title or as their year or day. */
export function matching(puzzles: Puzzle[], query: string): Puzzle[] {
  const words = wordsOf(query);
  return puzzles.filter(({ year, day, title }) => {
    const titleWords = wordsOf(title);
    return words.every((word) =>
      /^\d+$/.test(word)
        ? [year, day].includes(Number(word)) || titleWords.includes(word)
        : word === "day" || titleWords.some((it) => it.includes(word)),
    );
  });
}
