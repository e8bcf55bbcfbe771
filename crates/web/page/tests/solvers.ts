// A player's input and solvers for 2023/01, all made up.

/** Its answers are 12 + 77 + 44 + 55 = 188, and 12 + 73 + 24 + 58 = 167. */
export const INPUT = "1elf2\nsled7three\ntwo4bells\n5snowoneight\n";

export function python(findsOverlaps: boolean): string {
  return `import re

WORDS = "one two three four five six seven eight nine".split()
VALUES = {word: n for n, word in enumerate(WORDS, 1)}
DIGIT = "|".join(WORDS) + r"|\\d"

def value(line, pattern):
    found = re.findall(pattern, line) or ["0"]
    digits = [VALUES.get(it) or int(it) for it in found]
    return 10 * digits[0] + digits[-1]

lines = open("inputs/day01.txt").read().splitlines()
print("Part 1:", sum(value(line, r"\\d") for line in lines))
print("read", len(lines), "lines")
print("Part 2:", sum(value(line, ${findsOverlaps ? 'f"(?=({DIGIT}))"' : "DIGIT"}) for line in lines))
`;
}

export const JAVASCRIPT_VALUE = `const value = (line) => {
  const digits = line.match(/\\d/g) ?? [0];
  return 10 * digits[0] + Number(digits.at(-1));
};
`;
