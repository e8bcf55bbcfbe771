use advent_puzzle::testing::refusal;

use super::*;

fn repair(input: &str) -> Result<i64> {
    part2(&parse(input).unwrap())
}

#[test]
fn the_odd_one_out_may_be_too_light_and_come_first() {
    let tower = parse("ash (2)\nelm (7)\nroot (1) -> ash, elm, oak\noak (7)").unwrap();
    assert_eq!((part1(&tower), part2(&tower)), ("root".into(), Ok(7)));
}

#[test]
fn a_lower_disc_tells_which_of_two_is_wrong() {
    let tower = |twin| format!("r (1) -> a, b\na (2) -> c, d\nb ({twin})\nc (5)\nd (8)");
    assert_eq!([12, 18].map(|twin| repair(&tower(twin))), [Ok(5), Ok(8)]);
}

#[test]
fn a_program_alone_on_a_disc_may_be_the_wrong_one() {
    assert_eq!(repair("r (1) -> a, b, c\na (4)\nb (4)\nc (1) -> d\nd (9)"), Ok(3));
}

#[test]
fn a_tower_needs_exactly_one_repair() {
    assert_eq!(refusal(repair("r (1)")), "the tower is already in balance");
    assert!(refusal(repair("r (1) -> a, b\na (2)\nb (3)")).starts_with("a change to any of"));
    assert!(refusal(repair("r (1) -> a, b, c\na (2)\nb (3)\nc (4)")).starts_with("no change"));
}

#[test]
fn the_programs_must_make_one_tower() {
    for (input, error) in [
        ("a (1)\na (2)", "line 2, column 1: `a` has a line already"),
        ("a (1) -> b", "line 1, column 10: `b` has no line of its own"),
        ("a (1) -> b, b\nb (1)", "line 1, column 13: `b` is held twice"),
        ("a (1)\nb (1)", "line 2, column 1: `b` is the bottom of a second tower"),
        ("a (1)\nb (1) -> b", "some programs hold each other up in a loop"),
        ("a (1) -> a", "some programs hold each other up in a loop"),
    ] {
        assert_eq!(refusal(parse(input)), error);
    }
}

#[test]
fn a_tall_tower_needs_no_deep_recursion() {
    let name = |level: u32| -> String {
        level.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
    };
    let column = (0..50_000).map(|level| format!("{} (1) -> {}", name(level), name(level + 1)));
    let input = format!("{}\nfaaaa (1) -> x, y, z\nx (3)\ny (3)\nz (4)", column.format("\n"));
    assert_eq!(repair(&input), Ok(3));
}
