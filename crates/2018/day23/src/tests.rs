use advent_puzzle::testing::{for_seeds, refusal};

use super::*;

#[test]
fn a_bot_reaches_itself_and_its_rim() {
    let bots = parse("pos=<1,1,1>, r=6\npos=<3,-1,3>, r=0\npos=<3,-1,4>, r=5").unwrap();
    assert_eq!(part1(&bots), Ok(2));
    let tied = parse("pos=<0,0,0>, r=1\npos=<9,0,0>, r=1\npos=<8,0,0>, r=0").unwrap();
    assert!(refusal(part1(&tied)).starts_with("several bots tie"));
    assert!(refusal(parse("pos=<0,0,0>, r=-1")).starts_with("line 1, column 16"));
}

#[test]
fn equal_distances_from_the_origin_are_no_overlap() {
    let apart = "pos=<9,0,0>, r=1\npos=<-9,0,0>, r=1\npos=<0,9,0>, r=1";
    let bots = parse(&format!("{apart}\npos=<0,0,50>, r=2\npos=<0,0,53>, r=2")).unwrap();
    assert_eq!(part2(&bots), Ok(51));
}

#[test]
fn takes_the_largest_numbers() {
    let bots = parse(&format!("pos=<{FARTHEST},{FARTHEST},-{FARTHEST}>, r={FARTHEST}")).unwrap();
    assert_eq!(part2(&bots), Ok(2 * FARTHEST));
}

#[test]
fn agrees_with_trying_every_point() {
    for_seeds(150, |rng| {
        let (count, widest) = ([1, 4, 9, 40][rng.usize(..4)], rng.i64(2..=12));
        let bot = |_| {
            let position = Point3::new(rng.i64(-3..=3), rng.i64(-3..=3), rng.i64(-1..=3));
            Bot { position, radius: rng.i64(0..=widest) }
        };
        let bots = (0..count).map(bot).collect_vec();
        let scores = itertools::iproduct!(-6..=6, -6..=6, -6..=6).map(|(x, y, z)| {
            let point = Point3::new(x, y, z);
            let near = bots.iter().filter(|bot| bot.position.manhattan(point) <= bot.radius as u64);
            (Reverse(near.count()), point.manhattan(Point3::ORIGIN) as i64)
        });
        let best = scores.min().unwrap().1;
        assert_eq!((part2(&bots), part2_plain(&bots)), (Ok(best), Ok(best)));
    });
}
