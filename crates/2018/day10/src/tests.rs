use advent_puzzle::Part;
use advent_puzzle::testing::{for_seeds, last_frame, refusal};

use super::*;

#[test]
fn finds_a_message_at_any_time() {
    for second in [0, 1, 77, 400_000_000] {
        for_seeds(3, |rng| {
            let sky = parse(&sample::scatter(rng, "BAZEHLPX", second)).unwrap();
            assert_eq!((part1(&sky), part2(&sky)), (Ok("BAZEHLPX".into()), Ok(second)));
        });
    }
}

#[test]
fn refuses_what_is_no_message() {
    let sky = parse("position=<0, 0> velocity=<1, 1>\nposition=< 8, 8> velocity=<-1, -1>").unwrap();
    assert_eq!(sky.tightest(), 4);
    assert_eq!(refusal(part2(&sky)), refusal(part1(&sky)));
    assert!(refusal(part1(&sky)).contains("6 or 10 dots high"));
    assert!(refusal(parse("position=<1 2>")).starts_with("line 1, column 12"));
}

#[test]
fn the_last_frame_shows_the_message() {
    let input = sample::scatter(&mut advent_puzzle::Rng::with_seed(0), "L", 50);
    assert_eq!(last_frame(&DAY, &input, Part::One).count, "16");
}

#[test]
fn waits_for_a_light_that_moves_inside_the_picture() {
    let dots = advent_grid::draw_letters("E").unwrap();
    let light = |position| Light { position, velocity: Point::ORIGIN };
    let mut sky = Sky(dots.into_iter().map(light).collect());
    let late = sky.0.iter_mut().find(|light| light.position == Point::new(2, 2)).unwrap();
    *late = Light { position: Point::new(2, 9), velocity: Point::new(0, -1) };
    assert_eq!(sky.tightest(), 4);
    assert_eq!((part1(&sky), part2(&sky)), (Ok("E".into()), Ok(7)));
}
