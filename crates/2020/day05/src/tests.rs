use advent_puzzle::testing::{for_samples, refusal};

use super::*;

fn seat_by_halving(pass: &str) -> usize {
    let narrow = |letters: &str, size: usize| {
        let halve = |(start, size), letter| {
            (if "BR".contains(letter) { start + size / 2 } else { start }, size / 2)
        };
        letters.chars().fold((0, size), halve).0
    };
    narrow(&pass[..7], 128) * 8 + narrow(&pass[7..], 8)
}

#[test]
fn the_free_seat_may_be_at_either_end_of_the_plane() {
    let front = parse("FFFFFFFLRL\nFFFFFFFLLL").unwrap();
    assert_eq!((part1(&front), part2(&front)), (2, Ok(1)));
    let back = parse("BBBBBBBRRR\nBBBBBBBRLR").unwrap();
    assert_eq!((part1(&back), part2(&back)), (1023, Ok(1022)));
}

#[test]
fn there_must_be_one_free_seat() {
    let fault = |input| refusal(part2(&parse(input).unwrap()));
    assert_eq!(fault("FFFFFFFLLL\nFFFFFFFLRR"), "no seat is free between two taken ones");
    assert_eq!(
        fault("FFFFFFFLLL\nFFFFFFFLRL\nFFFFFFFRLL"),
        "seats 1 and 3 are both free between taken ones"
    );
}

#[test]
fn a_bad_pass_is_placed() {
    assert_eq!(refusal(parse("FFFFFFLLLL")), "line 1, column 7: expected `F` or `B`, found `LLLL`");
    assert_eq!(refusal(parse("FFFFFFFLLé")), "line 1, column 10: expected `L` or `R`, found `é`");
    assert!(refusal(parse("FFFFFFFLL")).starts_with("line 1, column 10: expected `L` or `R`"));
    assert!(refusal(parse("FFFFFFFLLLL")).starts_with("line 1, column 11: expected the end"));
}

#[test]
fn agrees_with_halving_the_plane() {
    for_samples(&DAY, 8, |input| {
        let ids = input.lines().map(seat_by_halving).sorted().collect_vec();
        let before_gap = ids.windows(2).find(|pair| pair[1] - pair[0] == 2).unwrap()[0];
        let plane = parse(input).unwrap();
        assert_eq!((part1(&plane), part2(&plane)), (ids[ids.len() - 1], Ok(before_gap + 1)));
    });
}
