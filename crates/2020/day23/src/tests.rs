use advent_puzzle::testing::{for_samples, refusal};

use super::*;

/// Moves the cups about in a list whose first cup is the current one.
fn plain_part1(cups: &[Cup]) -> String {
    let mut cups = cups.to_vec();
    for _ in 0..100 {
        let lifted: Vec<_> = cups.drain(1..4).collect();
        let rank = |&cup: &Cup| (cup < cups[0], cup);
        let gap = cups.iter().map(rank).position_max().unwrap() + 1;
        cups.splice(gap..gap, lifted);
        cups.rotate_left(1);
    }
    cups.iter().cycle().skip_while(|&&cup| cup != 1).skip(1).take(cups.len() - 1).join("")
}

#[test]
fn the_destination_skips_lifted_cups_and_wraps_round() {
    let mut table = [0; 7];
    let mut circle = Circle::new(&[2, 1, 6, 3, 4, 5], &mut table);
    circle.make_move();
    assert_eq!(circle.after(2).take(6).collect_vec(), [4, 5, 1, 6, 3, 2]);
}

#[test]
fn labels_are_distinct_and_complete() {
    assert_eq!(refusal(parse("12425")), "line 1, column 4: there are two cups labelled 2");
    assert!(refusal(parse("123567")).starts_with("there is no cup 4"));
    assert!(refusal(parse("2143")).starts_with("there is no cup 5"));
    assert!(refusal(parse("120")).starts_with("line 1, column 3"));
}

#[test]
fn agrees_with_moving_cups_in_a_list() {
    assert_eq!(part1(&[3, 5, 1, 2, 4]), plain_part1(&[3, 5, 1, 2, 4]));
    for_samples(&DAY, 32, |input| {
        let cups = parse(input).unwrap();
        assert_eq!(part1(&cups), plain_part1(&cups));
    });
}

#[test]
fn the_forecast_changes_no_move() {
    for_samples(&DAY, 1, |input| {
        let cups = parse(input).unwrap();
        let (mut fast, mut slow) = (vec![0; 100_001], vec![0; 100_001]);
        fast::play(&mut Circle::new(&cups, &mut fast), 654_321);
        let mut circle = Circle::new(&cups, &mut slow);
        for _ in 0..654_321 {
            circle.make_move();
        }
        assert!(fast == slow);
    });
}

#[test]
fn the_number_of_moves_may_be_set() {
    let cups = parse("216345").unwrap();
    MOVES.with(1, || {
        assert_eq!(part1(&cups), "63245");
        assert_eq!((part2(&cups), part2_plain(&cups)), (Ok(6 * 3), 6 * 3));
    });
}
