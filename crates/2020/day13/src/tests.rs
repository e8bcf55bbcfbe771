use advent_puzzle::testing::{for_samples, for_seeds, refusal};

use super::*;

fn in_step(timetable: &str) -> Result<u128> {
    part2(&parse(&format!("0\n{timetable}")).unwrap())
}

fn buses(timetable: &str) -> Vec<(u128, u128)> {
    (0..)
        .zip(timetable.split(','))
        .filter_map(|(place, id)| Some((place, id.parse().ok()?)))
        .collect()
}

fn suits(buses: &[(u128, u128)], time: u128) -> bool {
    buses.iter().all(|(place, id)| (time + place).is_multiple_of(*id))
}

#[test]
fn the_next_bus_may_leave_at_once() {
    assert_eq!(part1(&parse("100\n11,x,17").unwrap()), Ok(34));
    assert_eq!(part1(&parse("99\n17,11,3").unwrap()), Ok(0));
}

#[test]
fn a_place_may_be_a_multiple_of_its_id_or_beyond_it() {
    assert_eq!(in_step("5,x,x,3,2"), Ok(0));
    assert_eq!(in_step("5,7,x,x,x,x,3"), Ok(90));
    assert_eq!(in_step("x,x,x,x,x,3"), Ok(1));
}

#[test]
fn a_missing_answer_says_why() {
    assert_eq!(refusal(in_step("4,6")), "no time suits every bus: the cycles never line up");
    assert_eq!(refusal(part1(&parse("11\n4,6").unwrap())), "several buses are the next to leave");
    assert_eq!(refusal(parse("5\nx,x")), "no bus is in service");
    assert!(refusal(parse("5\n3,0")).starts_with("line 2, column 3: expected a number from 1"));
}

#[test]
fn times_may_pass_64_bits_but_not_128() {
    let timetable = "4294967291,4294967279,4294967231,4294967197";
    assert!(suits(&buses(timetable), in_step(timetable).unwrap()));
    assert!(refusal(in_step(&format!("{timetable},7"))).ends_with("does not fit 128 bits"));
}

#[test]
fn agrees_with_watching_the_clock() {
    for_seeds(300, |rng| {
        let separator = if rng.bool() { "," } else { ",x," };
        let timetable = (0..4).map(|_| rng.u8(1..=10)).join(separator);
        let buses = buses(&timetable);
        assert_eq!(in_step(&timetable).ok(), (0..2520).find(|&time| suits(&buses, time)));
    });
    for_samples(&DAY, 16, |input| {
        let (arrival, timetable) = input.split_once('\n').unwrap();
        let (arrival, buses, notes) =
            (arrival.parse::<u128>().unwrap(), buses(timetable), parse(input).unwrap());
        let product = (0..99).find_map(|wait| {
            Some(buses.iter().find(|(_, id)| (arrival + wait) % id == 0)?.1 * wait)
        });
        assert_eq!(part1(&notes).ok().map(u128::from), product);
        let time = part2(&notes).unwrap();
        assert!(suits(&buses, time) && time < buses.iter().map(|(_, id)| id).product());
    });
}
