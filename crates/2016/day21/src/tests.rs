use advent_puzzle::testing::{for_samples, refusal};

use super::*;

#[test]
fn each_operation_does_its_job() {
    for (line, wanted) in [
        ("swap position 5 with position 1", "sheigl"),
        ("swap letter e with letter s", "elsigh"),
        ("rotate left 7 steps", "leighs"),
        ("rotate right 1 step", "hsleig"),
        ("rotate based on position of letter i", "eighsl"),
        ("rotate based on position of letter h", "hsleig"),
        ("reverse positions 1 through 3", "sielgh"),
        ("move position 0 to position 2", "lesigh"),
        ("move position 4 to position 1", "sgleih"),
    ] {
        assert_eq!(PASSWORD.with("sleigh", || part1(&parse(line).unwrap())).unwrap(), wanted);
    }
}

#[test]
fn unscrambling_undoes_scrambling() {
    for_samples(&DAY, 8, |input| {
        let scrambler = parse(input).unwrap();
        let hash = part1(&scrambler).unwrap();
        assert_eq!(SCRAMBLED.with(&hash, || part2(&scrambler)), Ok(PASSWORD.get()));
    });
}

#[test]
fn other_lengths_may_not_unscramble() {
    let scrambler = parse("rotate based on position of letter a").unwrap();
    let fault = |word| refusal(SCRAMBLED.with(word, || part2(&scrambler)));
    assert!(fault("ba").starts_with("2 passwords") && fault("ab").starts_with("0 passwords"));
}

#[test]
fn refuses_places_and_letters_that_the_password_lacks() {
    let fault = |input| refusal(part1(&parse(input).unwrap()));
    assert_eq!(
        fault("rotate left 0 steps\nmove position 8 to position 0"),
        "line 2, column 1: the password has no position 8"
    );
    assert_eq!(fault("swap letter a with letter z"), "line 1, column 1: the password has no `z`");
}
