use advent_puzzle::testing::{for_samples, for_small_samples, refusal};

use super::*;

#[test]
fn a_spin_brings_the_end_to_the_front() {
    PROGRAMS.with(4, || {
        assert_eq!(part1(&parse("s3").unwrap()), "bcda");
        assert_eq!(part1(&parse("s4,s0,pa/b,pb/c,x0/3").unwrap()), "dabc");
        assert_eq!(STEPS.with(u64::MAX, || part2(&parse("s1").unwrap())), "bcda");
    });
}

#[test]
fn powers_agree_with_dancing_every_move() {
    for_samples(&DAY, 2, |input| {
        let dance = parse(input).unwrap();
        let mut line = dance.start();
        for dances in 0..8 {
            assert_eq!(fast::order_after(&dance, dances), text(&line));
            line = dance.perform(line);
        }
    });
    for_small_samples(&DAY, 100, |input| {
        let dance = parse(input).unwrap();
        assert_eq!((part1(&dance), Ok(part2(&dance))), (part1_plain(&dance), part2_plain(&dance)));
    });
}

#[test]
fn moves_stay_within_the_line() {
    assert!(
        refusal(parse("s1,x2/16")).starts_with("line 1, column 7: expected a number from 0 to 15")
    );
    assert!(refusal(parse("pa/q")).starts_with("line 1, column 4: expected the name of a program"));
    assert!(refusal(parse("s1,t2")).starts_with("line 1, column 4: expected `s`, `x` or `p`"));
}
