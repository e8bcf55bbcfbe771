use advent_algo::search::breadth_first;
use advent_grid::Direction;
use advent_puzzle::testing::{for_samples, refusal};

use super::*;

/// The three arms from the person's side on, and how many keys have been typed.
type State = ([Point; 3], usize);

fn press((mut arms, typed): State, mut key: u8, code: &[u8]) -> Option<State> {
    for (arm, keypad) in [ARROWS, ARROWS, DOOR].into_iter().enumerate() {
        let under = |at: Point| {
            let key = keypad.chunks(3).nth(at.y.try_into().ok()?)?.get(usize::try_from(at.x).ok()?);
            key.copied().filter(|&key| key != b' ')
        };
        if let Some(way) = Direction::from_arrow(key) {
            arms[arm] += way;
            return under(arms[arm]).map(|_| (arms, typed));
        }
        key = under(arms[arm])?;
    }
    (code.get(typed) == Some(&key)).then_some((arms, typed + 1))
}

#[test]
fn agrees_with_pressing_every_key() {
    for_samples(&DAY, 2, |input| {
        for code in parse(&format!("7700A\n{input}")).unwrap() {
            let start = ([Point::new(2, 0), Point::new(2, 0), Point::new(2, 3)], 0);
            let next = |&state: &State| b"^A<v>".map(|key| press(state, key, &code.keys));
            let route = breadth_first(
                [start],
                |it| next(it).into_iter().flatten(),
                |it| it.1 == code.keys.len(),
            );
            let expected = route.unwrap().unwrap().cost * u64::from(code.value);
            assert_eq!(part1(&[code]), expected.into());
        }
    });
}

#[test]
fn a_repeated_digit_is_one_more_press() {
    let presses = |code, value| part2(&parse(code).unwrap()) / value;
    assert_eq!(presses("55A", 55), presses("5A", 5) + 1);
}

#[test]
fn codes_are_short_and_end_in_a() {
    assert!(refusal(parse("123")).starts_with("line 1, column 4"));
    assert!(refusal(parse("0000000001A")).contains("at most 9 digits"));
}
