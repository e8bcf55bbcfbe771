use advent_puzzle::testing::{for_samples, for_seeds, for_small_samples, refusal};

use super::*;

fn line(name: &str, rate: u32, exits: &str) -> String {
    format!("Valve {name} has flow rate={rate}; tunnels lead to valves {exits}\n")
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

fn assert_solvers_agree(input: &str) {
    let scan = parse(input).unwrap();
    let plain = (part1_plain(&scan).unwrap(), part2_plain(&scan).unwrap());
    advent_kernels::simd::on_every_level(|| {
        assert_eq!((fast::alone(&scan), fast::together(&scan)), (Ok(plain.0), Ok(plain.1)));
    });
    assert_eq!(fast::team::most_released(&fast::Volcano::new(&scan)), Ok(plain.1));
}

#[test]
fn the_solvers_agree_on_samples() {
    for_small_samples(&DAY, 100, assert_solvers_agree);
    for_samples(&DAY, 1, assert_solvers_agree);
}

#[test]
fn the_solvers_agree_on_one_way_tunnels() {
    let name = |valve: u8| format!("A{}", char::from(b'A' + valve));
    // Twenty working valves need a second batch of lanes.
    for (cases, working, rarity) in [(60, 7, 4), (3, 20, 26)] {
        for_seeds(cases, |rng| {
            let valve = |valve: u8| {
                let rate = if valve * 3 % 26 < working { rng.u32(1..30) } else { 0 };
                let exits =
                    [(valve + 1) % 26, if rng.u8(..rarity) == 0 { rng.u8(..26) } else { valve }];
                line(&name(valve), rate, &exits.map(name).join(", "))
            };
            assert_solvers_agree(&(0..26).map(valve).join(""));
        });
    }
}
