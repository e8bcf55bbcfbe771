use advent_kernels::simd::on_every_level;
use advent_puzzle::testing::{for_seeds, refusal};

use super::fast::Kitchen;
use super::*;

fn board(length: usize) -> Vec<u8> {
    Board::new().stretch(0, length).into()
}

#[test]
fn every_way_round_leads_to_the_trailhead() {
    let board = board(40);
    for start in 0..10 {
        let mut place = start;
        while place < 23 {
            place += 1 + usize::from(board[place]);
        }
        assert_eq!(place, 23);
    }
}

#[test]
fn batches_make_the_same_board() {
    let board = board(350_000);
    on_every_level(|| {
        let mut kitchen = Kitchen::new();
        while kitchen.recipes() < 300_000 {
            kitchen.bake();
            let (start, latest) = kitchen.latest();
            assert!(board[start..].starts_with(latest), "from {start}");
        }
    });
}

#[test]
fn finds_digits_of_any_length() {
    let board = board(60_000);
    for_seeds(40, |rng| {
        let length = [rng.usize(1..9), MOST_DIGITS][rng.usize(..2)];
        let digits = Digits(board[rng.usize(..50_000)..][..length].to_vec());
        assert_eq!(part2(&digits), part2_plain(&digits));
    });
}

#[test]
fn leading_zeros_count_only_in_part_2() {
    let digits = parse("01").unwrap();
    assert_eq!((part1(&digits), part2(&digits)), (Ok("7101012451".into()), Ok(3)));
}

#[test]
fn refuses_what_is_too_far_on() {
    let zeros = parse("100000000000000000000000").unwrap();
    assert!(refusal(part1(&zeros)).starts_with("the count is over"));
    assert!(refusal(part2(&zeros)).starts_with("the digits are not among"));
    assert!(refusal(parse("12x")).starts_with("line 1, column 3"));
}
