use advent_puzzle::testing::refusal;

use super::*;

const BOTS: &str = "value 61 goes to bot 7
bot 7 gives low to output 1 and high to bot 4000000000
value 3 goes to bot 7
bot 4000000000 gives low to output 0 and high to output 2
value 17 goes to bot 4000000000";

fn fault(input: &str) -> String {
    refusal(parse(input).and_then(|factory| part2(&factory)))
}

#[test]
fn a_bot_waits_for_its_second_chip() {
    let factory = parse(BOTS).unwrap();
    assert_eq!((part1(&factory), part2(&factory)), (Ok(4_000_000_000), Ok(3 * 17 * 61)));
    assert_eq!(LOW.with(3, || part1(&parse(BOTS).unwrap())), Ok(7));
    assert_eq!(
        refusal(LOW.with(4, || part1(&parse(BOTS).unwrap()))),
        "no bot compares chips 4 and 61"
    );
}

#[test]
fn names_the_bot_or_output_at_fault() {
    let with = |line| fault(&format!("{BOTS}\n{line}"));
    assert_eq!(with("value 1 goes to bot 7"), "bot 7 is handed more than two chips");
    assert_eq!(with("value 1 goes to output 2"), "output 2 gets 2 chips, and not one");
    assert_eq!(
        with("value 1 goes to bot 0\nvalue 2 goes to bot 0"),
        "bot 0 has two chips and no rule"
    );
    assert_eq!(
        with("bot 7 gives low to bot 1 and high to bot 2"),
        "line 6, column 1: bot 7 already has a rule"
    );
}

#[test]
fn refuses_an_endless_round() {
    let juggler =
        "value 1 goes to bot 0\nvalue 2 goes to bot 0\nbot 0 gives low to bot 0 and high to bot 0";
    assert_eq!(fault(juggler), "this needs more than the limit of 10000000 handovers");
}
