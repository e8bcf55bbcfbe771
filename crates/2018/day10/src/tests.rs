use advent_puzzle::Part;
use advent_puzzle::testing::last_frame;
use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn finds_a_message_at_any_time() {
    for second in [0, 1, 77, 400_000_000] {
        for_seeds(3, |rng| {
            let sky = parse(&sample::scatter(rng, "BAZEHLPX", second)).unwrap();
            assert_eq!((part1(&sky), part2(&sky)), (Ok("BAZEHLPX".into()), second));
        });
    }
}

#[test]
fn refuses_what_is_no_message() {
    let sky = parse("position=<0, 0> velocity=<1, 1>\nposition=< 8, 8> velocity=<-1, -1>").unwrap();
    assert_eq!(part2(&sky), 4);
    assert!(refusal(part1(&sky)).contains("6 or 10 dots high"));
    assert!(refusal(parse("position=<1 2>")).starts_with("line 1, column 12"));
}

#[test]
fn the_last_frame_shows_the_message() {
    let input = sample::scatter(&mut advent_puzzle::Rng::with_seed(0), "L", 50);
    assert_eq!(last_frame(&DAY, &input, Part::One).count, "16");
}
