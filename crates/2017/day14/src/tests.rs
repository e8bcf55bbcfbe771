use advent_algo::knot;
use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn corners_and_opposite_edges_do_not_touch() {
    assert_eq!(regions(&[0b101, 0b010]), 3);
    assert_eq!(regions(&[0b101, 0b111, 0b101, 0b111]), 1);
    assert_eq!(regions(&[1 << 127 | 1, 1 << 127]), 2);
}

#[test]
fn runs_agree_with_joining_single_squares() {
    let disk = parse("mistletoe").unwrap();
    let is_used = |square: usize| disk.rows()[square / SIDE] >> (square % SIDE) & 1 == 1;
    let mut squares = UnionFind::new(SIDE * SIDE);
    for square in (0..SIDE * SIDE).filter(|&square| is_used(square)) {
        let left = (square % SIDE > 0).then(|| square - 1);
        for other in
            left.into_iter().chain(square.checked_sub(SIDE)).filter(|&other| is_used(other))
        {
            squares.union(square, other);
        }
    }
    assert_eq!(part2(&disk), squares.sets() - (SIDE * SIDE - part1(&disk) as usize));
}

#[test]
fn every_instruction_set_gives_the_same_row() {
    on_every_level(|| assert_eq!(rows::hash("ivy-7").to_be_bytes(), knot::hash(b"ivy-7")));
}

#[test]
fn the_key_is_one_short_line() {
    assert!(refusal(parse("ivy\nfir")).starts_with("line 2, column 1: expected"));
    assert_eq!(refusal(parse(&"x".repeat(1001))), "the key has over 1000 characters");
}
