use advent_puzzle::testing::{for_samples, refusal};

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
    for_samples(&DAY, 3, |input| {
        let (dance, mut line): (_, Vec<_>) = (parse(input).unwrap(), ('a'..='p').collect());
        for dances in 0..8 {
            assert_eq!(dance.order_after(dances), String::from_iter(&line));
            for text in input.split(',') {
                let find = |name| line.iter().position(|&at| at as usize == 'a' as usize + name);
                match dance_move(text, 16).unwrap().1 {
                    Move::Spin(size) => line.rotate_right(size),
                    Move::Exchange(a, b) => line.swap(a, b),
                    Move::Partner(a, b) => {
                        let (a, b) = (find(a).unwrap(), find(b).unwrap());
                        line.swap(a, b);
                    }
                }
            }
        }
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
