use advent_puzzle::testing::{for_samples, for_small_samples, refusal};
use itertools::Itertools;

use super::*;

#[test]
fn the_stops_may_come_in_either_order() {
    for [first, second] in [["dac", "fft"], ["fft", "dac"]] {
        let input =
            format!("svr: you {first}\nyou: {first} out\n{first}: {second} out\n{second}: out end");
        let rack = parse(&input).unwrap();
        assert_eq!((part1(&rack), part2(&rack)), (Ok(3), Ok(2)));
    }
}

#[test]
fn a_loop_matters_only_on_the_way() {
    let rack = parse("you: a out\na: a\nout: you\nsvr: dac\ndac: fft\nfft: dac out").unwrap();
    assert_eq!(part1(&rack), Ok(1));
    assert_eq!(refusal(part2(&rack)), "a loop through `fft` makes the number of paths endless");
}

#[test]
fn devices_are_listed_once() {
    assert_eq!(refusal(parse("a: out\na: b")), "line 2, column 1: `a` is listed twice");
    assert_eq!(refusal(part1(&parse("a: out").unwrap())), "there is no device `you`");
}

#[test]
fn part_2_names_a_missing_stop() {
    assert_eq!(refusal(part2(&parse("svr: dac\ndac: out").unwrap())), "there is no device `fft`");
}

/// `you`, some more devices and `out` in a row, each joined to the next by `cables`.
fn chain(devices: u32, cables: usize) -> String {
    let name = |number: u32| number.to_string().bytes().map(|it| char::from(it + 17)).join("");
    let names = ["you".into()].into_iter().chain((2..devices).map(name)).chain(["out".into()]);
    let line = |(from, to): (String, String)| format!("{from}:{}", format!(" {to}").repeat(cables));
    names.tuple_windows().map(line).join("\n")
}

#[test]
fn the_limits_are_reached() {
    assert_eq!(part1_plain(&parse(&chain(1000, 1)).unwrap()), Ok(1));
    let long = chain(1001, 1);
    assert_eq!(refusal(part1_plain(&parse(&long).unwrap())), "a path has more than 1000 devices");
    assert_eq!(part1(&parse(&long).unwrap()), Ok(1));
    assert_eq!(part1(&parse(&chain(128, 2)).unwrap()), Ok(1 << 127));
    assert_eq!(
        refusal(part1(&parse(&chain(129, 2)).unwrap())),
        "the number of paths outgrows 128 bits"
    );
}

#[test]
fn the_solvers_agree() {
    let agree = |input: &str| {
        let rack = parse(input).unwrap();
        let counts = fast::Counts::new(&rack.devices);
        assert_eq!(counts.part1(), Some(part1_plain(&rack).unwrap()));
        assert_eq!(counts.part2(), Some(part2_plain(&rack).unwrap()));
    };
    for_small_samples(&DAY, 100, agree);
    for_samples(&DAY, 2, agree);
}
