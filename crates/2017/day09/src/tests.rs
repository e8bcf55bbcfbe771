use advent_puzzle::testing::refusal;

use super::*;

fn totals(input: &str) -> (u64, usize) {
    let stream = parse(input).unwrap();
    (part1(&stream), part2(&stream))
}

#[test]
fn garbage_hides_braces_and_cancels_characters() {
    assert_eq!(totals("{<x{}!>y>,{{},<!!é>}}"), (6, 5));
    assert_eq!(totals("<fir>"), (0, 3));
}

#[test]
fn nesting_may_be_very_deep() {
    assert_eq!(totals(&("{".repeat(50_000) + &"}".repeat(50_000))), (1_250_025_000, 0));
}

#[test]
fn broken_streams_are_refused() {
    for (input, error) in [
        ("{<x!>}", "line 1, column 2: the garbage is never closed"),
        ("{{}{}}", "line 1, column 4: expected `,` or `}`"),
        ("{{}", "line 1, column 4: expected `,` or `}`"),
        ("{{},}", "line 1, column 5: expected `{` or `<`"),
        ("{}}", "line 1, column 3: expected the end of the input"),
    ] {
        assert!(refusal(parse(input)).starts_with(error), "{input}");
    }
}
