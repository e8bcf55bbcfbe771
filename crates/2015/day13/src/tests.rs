use advent_puzzle::testing::refusal;

use super::*;

fn list(feelings: &[(char, &str, char)]) -> String {
    let line = |(guest, change, other): &(char, &str, char)| {
        format!("{guest} would {change} happiness units by sitting next to {other}.")
    };
    feelings.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn you_sit_between_the_worst_neighbours() {
    let party = parse(&list(&[
        ('A', "gain 5", 'B'),
        ('B', "gain 1", 'A'),
        ('A', "lose 9", 'C'),
        ('C', "gain 2", 'A'),
        ('B', "gain 3", 'C'),
        ('C', "gain 0", 'B'),
    ]))
    .unwrap();
    assert_eq!((part1(&party), part2(&party)), (Ok(2), Ok(9)));
}

#[test]
fn two_guests_are_neighbours_twice() {
    let party = parse(&list(&[('A', "gain 5", 'B'), ('B', "lose 1", 'A')])).unwrap();
    assert_eq!((part1(&party), part2(&party)), (Ok(8), Ok(4)));
}

#[test]
fn every_feeling_is_given_once() {
    let once = ('A', "gain 5", 'B');
    assert_eq!(refusal(parse(&list(&[once]))), "the list does not say how B feels about A");
    assert!(refusal(parse(&list(&[once, once]))).starts_with("line 2, column 1: A has one"));
}
