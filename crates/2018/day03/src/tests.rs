use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn claims_that_only_touch_do_not_overlap() {
    let fabric = parse("#7 @ 60,0: 70x2\n#8 @ 62,1: 67x5\n#9 @ 130,0: 3x3").unwrap();
    assert_eq!((part1(&fabric), part2(&fabric)), (Ok(67), Ok(9)));
}

#[test]
fn refuses_what_has_no_answer() {
    let intact = |input| refusal(part2(&parse(input).unwrap()));
    assert_eq!(intact("#1 @ 0,0: 1x1\n#2 @ 1,1: 1x1"), "2 claims overlap no other");
    assert_eq!(intact("#1 @ 0,0: 1x1\n#2 @ 0,0: 1x1"), "every claim overlaps another");
    assert!(refusal(parse("#1 @ 0,0: 0x1")).starts_with("line 1, column 11"));
    let vast = parse(&"#1 @ 0,0: 9999x9999\n".repeat(400)).unwrap();
    assert!(refusal(part1(&vast)).contains("limit of 500000000 claimed rows"));
    assert!(refusal(part1_plain(&vast)).contains("limit of 10000000 square inches"));
}

#[test]
fn agrees_with_counting_each_inch() {
    for_seeds(30, |rng| {
        let mut side = || rng.u8(1..140);
        let mut claims =
            (0..5).map(|id| format!("#{id} @ {},{}: {}x9", side(), side() / 9, side()));
        let fabric = parse(&claims.join("\n")).unwrap();
        assert_eq!((part1(&fabric), part2(&fabric)), (part1_plain(&fabric), part2_plain(&fabric)));
        let layers = fabric.layers().unwrap();
        let is_intact = |claim: &Claim| claim.inches().all(|inch| layers.count(&inch) == 1);
        let expected = fabric.claims.iter().map(is_intact).collect_vec();
        assert_eq!(fast::overlaps(&fabric).unwrap().is_intact, expected);
    });
}

#[test]
fn claims_may_lie_far_out() {
    let fabric =
        parse("#1 @ 999000,70000: 5x4\n#2 @ 8,900000: 1x1\n#3 @ 999002,70002: 9x9").unwrap();
    assert_eq!((part1(&fabric), part2(&fabric)), (Ok(6), Ok(2)));
}
