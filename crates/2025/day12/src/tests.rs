use advent_puzzle::testing::refusal;

use super::*;

fn holds(region: &str) -> Result<usize> {
    part1(&parse(&format!("0:\n###\n.#.\n\n1:\n....\n.##.\n##..\n\n{region}"))?)
}

#[test]
fn bounds_decide_regions_of_any_size() {
    assert_eq!(holds("30000x20000: 100000000 0\n30000x20000: 150000000 1\n0x0: 0 0"), Ok(2));
}

#[test]
fn a_search_decides_the_rest() {
    for (region, verdict) in
        [("4x4: 4 0", 1), ("4x4: 0 4", 0), ("2x5: 0 2", 1), ("6x6: 9 0", 0), ("9x1: 1 0", 0)]
    {
        assert_eq!(holds(region), Ok(verdict), "{region}");
    }
}

#[test]
fn says_when_it_cannot_tell() {
    assert!(
        refusal(holds("100x100: 2500 0")).starts_with("line 10, column 1: bounds do not decide")
    );
}

#[test]
fn shapes_and_counts_must_match() {
    assert!(refusal(holds("4x4: 1")).contains("one count for each shape"));
    assert!(refusal(parse("1:\n#\n\n1x1: 1")).contains("numbered in order"));
    assert!(refusal(parse("0:\n.\n\n1x1: 1")).contains("at least one `#`"));
}
