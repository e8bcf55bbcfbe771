use advent_algo::ones;
use advent_puzzle::testing::{for_seeds, refusal};
use itertools::iproduct;

use super::*;

fn line(name: &str, rate: u32, exits: &str) -> String {
    format!("Valve {name} has flow rate={rate}; tunnels lead to valves {exits}\n")
}

/// The most released with each set of valves, by trying every order.
fn every_route(volcano: &Volcano, route: Route, most: &mut [u32]) {
    let opened = (volcano.start(0).closed ^ route.closed) as usize;
    most[opened] = most[opened].max(route.released);
    for at in ones(route.closed) {
        if let Some(minutes) = route.minutes.checked_sub(volcano.delays[route.at][at]) {
            let released = route.released + minutes * volcano.rates[at];
            every_route(
                volcano,
                Route { at, minutes, closed: route.closed ^ 1 << at, released },
                most,
            );
        }
    }
}

#[test]
fn the_first_valve_may_work_and_others_be_out_of_reach() {
    let volcano =
        parse(&(line("AA", 2, "BB") + &line("BB", 1, "AA") + &line("CC", 9, "AA"))).unwrap();
    assert_eq!((part1(&volcano), part2(&volcano)), (Ok(2 * 29 + 27), Ok(2 * 25 + 24)));
    assert_eq!(part2(&parse(&line("AA", 0, "AA")).unwrap()), Ok(0));
}

#[test]
fn valves_may_all_be_next_to_each_other() {
    let names = ('A'..='M').map(|letter| format!("A{letter}")).collect_vec();
    let volcano = parse(
        &names.iter().zip(0..).map(|(name, rate)| line(name, rate, &names.join(", "))).join(""),
    )
    .unwrap();
    // The workers open the fastest two that are left, every other minute.
    assert_eq!(part2(&volcano), Ok(23 * 24 + 19 * 22 + 15 * 20 + 11 * 18 + 7 * 16 + 3 * 14));
}

#[test]
fn each_valve_is_described_once() {
    assert_eq!(
        refusal(parse(&line("AA", 0, "BB"))),
        "line 1, column 50: valve `BB` is not described"
    );
    assert_eq!(refusal(parse(&line("BB", 0, "BB"))), "valve `AA` is not described");
    assert!(refusal(parse(&line("AA", 0, "AA").repeat(2))).contains("described twice"));
}

#[test]
fn agrees_with_pairing_every_route() {
    let name = |valve: u8| format!("A{}", char::from(b'A' + valve));
    for_seeds(60, |rng| {
        let valve = |valve| {
            let rate = if valve % 4 == 1 { rng.u32(1..30) } else { 0 };
            let exits = [(valve + 1) % 26, if rng.u8(..4) == 0 { rng.u8(..26) } else { valve }];
            line(&name(valve), rate, &exits.map(name).join(", "))
        };
        let volcano = parse(&(0..26).map(valve).join("")).unwrap();
        let [alone, together] = [ALONE, TOGETHER].map(|minutes| {
            let mut most = [0; 128];
            every_route(&volcano, volcano.start(minutes), &mut most);
            most
        });
        let pairs = iproduct!(0..128, 0..128).filter(|(ours, theirs)| ours & theirs == 0);
        let best_pair = pairs.map(|(ours, theirs)| together[ours] + together[theirs]).max();
        assert_eq!(team::most_released(&volcano, volcano.start(TOGETHER)).ok(), best_pair);
        assert_eq!(
            (part1(&volcano).ok(), part2(&volcano).ok()),
            (alone.into_iter().max(), best_pair)
        );
    });
}

#[test]
fn lanes_judge_as_the_plain_search_does() {
    let name = |valve: u8| format!("A{}", char::from(b'A' + valve));
    for_seeds(60, |rng| {
        let valve = |valve| {
            let exits = [(valve + 1) % 26, rng.u8(..26)];
            line(&name(valve), rng.u32(..9), &exits.map(name).join(", "))
        };
        let volcano = parse(&(0..26).map(valve).join("")).unwrap();
        let mut route = volcano.start(ALONE);
        while let Some(next) = rng.choice(volcano.choices(route).collect_vec()) {
            advent_kernels::simd::on_every_level(|| {
                for floor in (0..1500).step_by(37) {
                    assert_eq!(
                        lanes::promising(&volcano, route, floor),
                        volcano.promising(route, floor)
                    );
                }
            });
            route = volcano.open(route, next);
        }
    });
}
