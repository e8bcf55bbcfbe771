use advent_kernels::simd;
use advent_puzzle::Part;
use advent_puzzle::testing::{for_seeds, for_small_samples, last_frame, refusal};
use itertools::Itertools;

use super::*;

fn map(rows: &[String]) -> String {
    let wall = "#".repeat(rows[0].len());
    format!("#.{wall}\n{}\n{wall}.#", rows.iter().map(|row| format!("#{row}#")).join("\n"))
}

#[test]
fn a_calm_valley_may_be_any_width() {
    for width in [1, 64, 65, 128, 300] {
        let valley = parse(&map(&[".".repeat(width)])).unwrap();
        assert_eq!((part1(&valley), part2(&valley)), (Ok(width + 1), Ok(3 * width + 3)));
    }
}

#[test]
fn refuses_a_blocked_valley_and_broken_walls() {
    assert_eq!(
        refusal(part1(&parse(&map(&[".v.".into()])).unwrap())),
        "the blizzards leave no way through"
    );
    assert_eq!(refusal(parse("#.#\n..#\n#.#")), "line 2, column 1: expected a wall");
    assert_eq!(refusal(parse("#.#\n#.#\n###")), "line 3, column 1: this wall has no gap");
    assert!(refusal(parse(&map(&[".#.".into()]))).contains("inside the valley"));
}

#[test]
fn agrees_with_a_plain_search() {
    for_seeds(12, |rng| {
        let (width, height) = if rng.bool() {
            (rng.usize(60..140), rng.usize(3..5))
        } else {
            (rng.usize(1..9), rng.usize(1..20))
        };
        let row = |_| (0..width).map(|_| char::from(b"<>^v...."[rng.usize(..8)])).collect();
        let valley = parse(&map(&(0..height).map(row).collect_vec())).unwrap();
        let expected = part1_plain(&valley);
        simd::on_every_level(|| {
            assert_eq!(Expedition::new(&valley).cross(0, 0, |_, _| Ok(())), expected);
        });
    });
}

#[test]
fn the_last_frame_shows_the_answer() {
    let last = last_frame(&DAY, &map(&["....".into()]), Part::Two);
    assert_eq!((last.step, last.count.as_str()), (15, "3"));
}

#[test]
fn all_three_trips_agree_with_the_plain_search() {
    for_small_samples(&DAY, 50, |input| {
        let valley = parse(input).unwrap();
        assert_eq!(part2(&valley), part2_plain(&valley));
    });
}
