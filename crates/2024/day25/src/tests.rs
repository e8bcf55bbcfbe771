use advent_puzzle::testing::refusal;

use super::*;

const LOCK: &str = "#####\n#...#\n#....\n#....\n#....\n#....\n.....";

#[test]
fn pins_may_touch_but_not_overlap() {
    let snug = ".....\n.###.\n.####\n.####\n.####\n.####\n#####";
    let long = ".....\n.....\n.....\n.....\n.....\n#....\n#####";
    assert_eq!(part1(&parse(&[snug, LOCK, long].join("\n\n")).unwrap()), 1);
}

#[test]
fn a_schematic_has_seven_rows_of_unbroken_pins() {
    assert!(refusal(parse(&LOCK.replace("#...#", "....#"))).contains("neither"));
    assert!(refusal(parse(&LOCK.replace("#####", "##.##"))).contains("neither"));
    assert!(refusal(parse("#####\n.....")).starts_with("line 2, column 6"));
}
