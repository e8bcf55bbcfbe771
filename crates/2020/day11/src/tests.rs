use advent_kernels::simd;
use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn agrees_with_plain(input: &str) {
    let room = parse(input).unwrap();
    let expected = (part1_plain(&room).ok(), part2_plain(&room).ok());
    simd::on_every_level(|| assert_eq!((part1(&room).ok(), part2(&room).ok()), expected));
}

#[test]
fn only_the_corners_of_a_small_block_stay() {
    let room = parse("LLL\nLLL\nLLL").unwrap();
    assert_eq!((part1(&room), part2(&room)), (Ok(4), Ok(4)));
}

#[test]
fn people_see_across_any_length_of_floor() {
    let room = parse(&format!("#{}L", ".".repeat(200))).unwrap();
    assert_eq!((part1(&room), part2(&room)), (Ok(2), Ok(1)));
}

#[test]
fn a_block_without_corners_oscillates() {
    let room = parse(".LL.\nLLLL\nLLLL\n.LL.").unwrap();
    assert_eq!(refusal(part1(&room)), "the seats never settle: they oscillate every 2 rounds");
}

#[test]
fn rounds_are_limited() {
    let room = parse("LLL\nLLL\nLLL").unwrap();
    let message = "the seats still change after 2 rounds, the limit at this size";
    assert_eq!(refusal(fast::bits(&room).seated(fast::BitRoom::round_by_touch, 2)), message);
}

#[test]
fn refuses_other_characters_and_endless_rows() {
    assert_eq!(refusal(parse("L.\nL?")), "line 2, column 2: expected `.`, `L` or `#`, found `?`");
    assert!(refusal(parse(&"L".repeat(70_000))).contains("at most 65536 rows and columns"));
}

#[test]
fn agrees_with_the_plain_stepper_on_any_room() {
    for_seeds(40, |rng| {
        let squares = ["LLLLL.", "L#.", "L#......"][rng.usize(..3)].as_bytes();
        let (width, height) = (rng.usize(1..140), rng.usize(1..12));
        let map = Grid::from_fn(width, height, |_| char::from(*rng.choice(squares).unwrap()));
        agrees_with_plain(&map.to_string());
    });
}

#[test]
fn samples_settle() {
    for_samples(&DAY, 1, agrees_with_plain);
    for_samples(&DAY, 8, |input| {
        let room = parse(input).unwrap();
        assert!(part1(&room).is_ok() && part2(&room).is_ok());
    });
}

#[test]
fn a_narrow_room_gets_as_many_rounds_as_a_square_one() {
    let limit =
        |row: &str, rows| fast::bits(&parse(&row.repeat(rows)).unwrap()).people.step_limit();
    assert_eq!(limit("LLLL\n", 10_000), limit(&format!("{}\n", "L".repeat(200)), 200));
    assert_eq!(limit("LLLL\n", 10_000), 429_496);
}
