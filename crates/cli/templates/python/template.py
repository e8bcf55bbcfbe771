# https://adventofcode.com/{{year}}/day/{{day}}
import sys


def part1(lines: list[str]) -> "int | str | None":
    return None
{{if_part2}}

def part2(lines: list[str]) -> "int | str | None":
    return None
{{end}}

if __name__ == "__main__":
    lines = sys.stdin.read().splitlines()
    for number, part in enumerate([part1{{if_part2}}, part2{{end}}], start=1):
        answer = part(list(lines))
        print(f"Part {number}:", "unsolved" if answer is None else answer)
