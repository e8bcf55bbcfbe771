use advent_puzzle::testing::refusal;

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
    assert_eq!(refusal(part2(&rack)), "there is a loop between `svr` and `out`");
}

#[test]
fn devices_are_listed_once() {
    assert_eq!(refusal(parse("a: out\na: b")), "line 2, column 1: `a` is listed twice");
    assert_eq!(refusal(part1(&parse("a: out").unwrap())), "there is no device `you`");
}
