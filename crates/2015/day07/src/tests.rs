use advent_puzzle::testing::refusal;

use super::*;

#[test]
fn gates_may_come_before_their_inputs() {
    let circuit =
        parse("up OR odd -> a\nb LSHIFT 4 -> up\n1 AND b -> odd\nNOT 65530 -> b").unwrap();
    assert_eq!((part1(&circuit), part2(&circuit)), (Ok(81), Ok(1297)));
}

#[test]
fn long_shifts_lose_every_bit() {
    assert_eq!(part1(&parse("9 LSHIFT 16 -> a").unwrap()), Ok(0));
}

#[test]
fn names_the_wire_at_fault() {
    let fault = |input| refusal(parse(input).and_then(|circuit| part2(&circuit)));
    assert_eq!(fault("b -> a\nNOT b -> b"), "wire `b` depends on itself");
    assert_eq!(fault("b -> a"), "nothing drives wire `b`");
    assert_eq!(fault("1 -> b"), "there is no wire `a`");
    assert_eq!(fault("1 -> a\n2 -> a"), "line 2, column 6: wire `a` has two sources");
}

#[test]
fn another_wire_may_be_read() {
    let circuit = parse("6 -> b\nb LSHIFT 2 -> out").unwrap();
    assert_eq!(WIRE.with("out", || (part1(&circuit), part2(&circuit))), (Ok(24), Ok(96)));
}
